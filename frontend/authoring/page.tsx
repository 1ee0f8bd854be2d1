// A position, with the teacher's question and answers and what the judge makes of them.
import { CardChip } from "../shared/cards.tsx";
import { Button, Prose } from "../shared/controls.tsx";
import { Felt } from "../shared/felt.tsx";
import { Fields } from "../shared/forms.tsx";
import type { Props } from "./contract.ts";
import "./authoring.css";

export default function Authoring({ snapshot, send }: Props) {
  const { felt, answers, fields, verdict, faults, class_page } = snapshot;
  return (
    <div class="ht-authoring">
      <Felt felt={felt} still />
      <div class="ht-panel ht-stack">
        <h2 class="ht-title">A new exercise</h2>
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
        <div class={`ht-panel ${faults.length ? "ht-hint" : "ht-good"}`} role="status">
          <Prose text={[verdict, ...faults].join(" ")} />
        </div>
        {class_page ? (
          <p role="status">
            <b>Saved.</b> Set it for the class on <a href={class_page}>the class page</a>.
          </p>
        ) : (
          <div class="ht-row">
            <Button primary={!faults.length} onClick={() => send({ do: "Save" })}>
              {faults.length ? "Save it anyway" : "Save the exercise"}
            </Button>
            {faults.length > 0 && (
              <Button onClick={() => send({ do: "FollowJudge" })}>Use the judge’s answers</Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
