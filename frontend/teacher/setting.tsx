// Setting work, and how far the class has got with what is set.
import { useRef } from "preact/hooks";
import { Button } from "../shared/controls.tsx";
import { FormField, useDraft } from "../shared/forms.tsx";
import type { Choosable, SetWork, Setting as Shown } from "./contract.ts";
import { Asked, Meter, type Sending } from "./parts.tsx";

function Choice({ question, is_chosen, is_own, send }: Choosable & Sending) {
  const { id } = question;
  const [ticked, tick] = useDraft(is_chosen, (is_chosen) => send({ do: "Choose", id, is_chosen }));
  return (
    <li class="ht-row ht-class-choice">
      <label>
        <input type="checkbox" checked={ticked} onChange={() => tick(!ticked)} />
        <Asked {...question} />
      </label>
      {is_own && (
        <Button quiet onClick={() => send({ do: "Remove", what: "exercise", id, undo: false })}>
          Delete
        </Button>
      )}
    </li>
  );
}

function Current({
  id,
  title,
  about,
  share,
  tally,
  waiting_for,
  has_board,
  send,
}: SetWork & Sending) {
  return (
    <li class="ht-panel ht-row ht-class-item">
      <div class="ht-class-asked">
        <p class="ht-eyebrow">{about}</p>
        <h3 class="ht-title">{title}</h3>
        <small class="ht-muted">{waiting_for}</small>
      </div>
      <Meter share={share} words={tally} />
      <div class="ht-row ht-class-actions">
        {has_board && <Button onClick={() => send({ do: "Go", tab: "work", id })}>Board</Button>}
        <Button quiet onClick={() => send({ do: "Remove", what: "work", id, undo: false })}>
          Withdraw
        </Button>
      </div>
    </li>
  );
}

export function Setting({ fields, choices, advice, current, send }: Shown & Sending) {
  const list = useRef<HTMLUListElement>(null);
  async function assign(): Promise<void> {
    // On a phone the list is below the fold, and nothing else says that it worked.
    if (await send({ do: "Assign" })) {
      list.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
  }
  return (
    <>
      <section class="ht-panel ht-stack">
        <h2 class="ht-title">Set work</h2>
        <div class="ht-class-fields">
          {fields.map((field) => (
            <FormField key={field.name} field={field} send={send} />
          ))}
        </div>
        {choices.length > 0 && (
          <ul class="ht-class-list">
            {choices.map((choice) => (
              <Choice key={choice.question.id} {...choice} send={send} />
            ))}
          </ul>
        )}
        <div class="ht-row">
          <Button primary onClick={assign}>
            Set for the class
          </Button>
          <p class="ht-muted">{advice}</p>
        </div>
      </section>
      <ul ref={list} class="ht-stack ht-class-list" aria-label="Work that is set">
        {current.map((work) => (
          <Current key={work.id} {...work} send={send} />
        ))}
      </ul>
    </>
  );
}
