// The Ask page: a form or its answer, and a box for a shared link.
import { useRef } from "preact/hooks";
import { Button, Visit } from "../shared/controls.tsx";
import { Form, FormField } from "../shared/forms.tsx";
import { useAfterActing } from "../shared/page.ts";
import { AnswerView } from "./answer.tsx";
import type { Props } from "./contract.ts";
import { QuestionForm } from "./form.tsx";
import "./ask.css";

export default function Ask({ snapshot, send: post, child }: Props) {
  const { form, answer, link, visiting } = snapshot;
  const el = useRef<HTMLDivElement>(null);

  // The button that was pressed has gone with its side of the page.
  const send = useAfterActing(post, [answer?.code], () => {
    const start = ".ht-ask-start, .ht-targets [aria-pressed=true]";
    el.current?.querySelector<HTMLElement>(start)?.focus({ preventScroll: true });
    if ((el.current?.getBoundingClientRect().top ?? 0) < 0) el.current?.scrollIntoView();
  });

  const guest = visiting && (
    <>
      {visiting.can_review && (
        <Button primary class="ht-ask-review" onClick={() => send({ do: "ReviewHand" })}>
          Review this hand
        </Button>
      )}
      {child("guest")}
    </>
  );
  return (
    <Visit
      guest={guest}
      back="Back to Ask"
      note={visiting?.note}
      onBack={() => send({ do: "Leave" })}
    >
      <div class="ht-stack ht-ask" ref={el}>
        {form && <QuestionForm form={form} send={send} />}
        {answer && !visiting && (
          <AnswerView child={child} key={answer.code} answer={answer} send={send} />
        )}
        <Form class="ht-link-box" onSubmit={() => send({ do: "OpenLink" })}>
          <FormField field={link} send={send} />
          <Button type="submit">Open</Button>
        </Form>
      </div>
    </Visit>
  );
}
