// "Make this an exercise": the teacher's question and answers, and what the judge makes of them.
import { CardChip } from "../shared/cards.tsx";
import { Button, Prose } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { Felt } from "../shared/felt.tsx";
import { Fields } from "../shared/forms.tsx";
import type { Form, Props } from "./contract.ts";
import "./authoring.css";

type FormProps = Form & Pick<Props, "send">;

function Saving({ faults, obstacle, class_page, send }: FormProps) {
  if (class_page) {
    return (
      <p role="status">
        <b>Saved.</b> <a href={class_page}>Set it for the class</a>
      </p>
    );
  }
  return (
    <Button primary idle={Boolean(obstacle)} onClick={() => send({ do: "Save" })}>
      {faults.length ? "Save it anyway" : "Save the exercise"}
    </Button>
  );
}

function Making(form: FormProps) {
  const { felt, answers, fields, verdict, faults, obstacle, send } = form;
  const close = () => send({ do: "Open", is_open: false });
  return (
    <Dialog wide title="A new exercise" close="Close" footer={<Saving {...form} />} onClose={close}>
      <div class="ht-authoring">
        <Felt felt={felt} still />
        <div class="ht-stack">
          <Fields fields={fields} send={send} />
          {answers.length > 0 && (
            <fieldset class="ht-row">
              <legend>The right answers</legend>
              {answers.map(({ card, cost, is_accepted }) => (
                <Button
                  aria-pressed={is_accepted}
                  onClick={() => send({ do: "Accept", card, is_accepted: !is_accepted })}
                >
                  {is_accepted && <span aria-hidden="true">✓</span>}
                  <CardChip code={card} />
                  <small>{cost}</small>
                </Button>
              ))}
            </fieldset>
          )}
          <p class={`ht-panel ${obstacle || faults.length ? "ht-hint" : "ht-good"}`} role="status">
            <Prose text={obstacle ?? [verdict, ...faults].join(" ")} />
          </p>
          {faults.length > 0 && (
            <Button onClick={() => send({ do: "FollowJudge" })}>Use the judge’s answers</Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

export default function Authoring({ snapshot: { is_offered, form }, send }: Props) {
  return (
    <>
      {is_offered && (
        <Button aria-haspopup="dialog" onClick={() => send({ do: "Open", is_open: true })}>
          Make this an exercise
        </Button>
      )}
      {form && <Making {...form} send={send} />}
    </>
  );
}
