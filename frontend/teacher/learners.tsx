// Who has done which lesson, and one learner's details.
import { Button } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { Form, FormField } from "../shared/forms.tsx";
import type { LearnerDetails, LearnerRow, LessonColumn, Learners as Shown } from "./contract.ts";
import type { Sending } from "./parts.tsx";

function Details({ id, nickname, facts, name_field, new_code, send }: LearnerDetails & Sending) {
  return (
    <Dialog title={nickname} onClose={() => send({ do: "Go", tab: "learners", id: "" })}>
      <ul class="ht-class-facts">
        {facts.map((fact) => (
          <li>{fact}</li>
        ))}
      </ul>
      <Form class="ht-row ht-class-rename" onSubmit={() => send({ do: "Rename" })}>
        <FormField field={name_field} send={send} />
        <Button type="submit">Rename</Button>
      </Form>
      {new_code && (
        <p class="ht-member-code" role="status">
          {new_code}
        </p>
      )}
      <div class="ht-row">
        <Button idle={Boolean(new_code)} onClick={() => send({ do: "RenewCode" })}>
          Issue a new code
        </Button>
        <Button onClick={() => send({ do: "Remove", what: "learner", id, undo: false })}>
          Remove from the class
        </Button>
      </div>
      <p class="ht-muted">A new code signs out every device that came in by the old one.</p>
    </Dialog>
  );
}

function Row({ row, lessons, send }: { row: LearnerRow; lessons: LessonColumn[] } & Sending) {
  const { id, nickname, solved, level, leak, active } = row;
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => send({ do: "Go", tab: "learners", id })}>
          {nickname}
        </button>
      </th>
      <td>
        <span class="ht-class-dots" role="img" aria-label={row.lessons}>
          {lessons.map(({ title, length }, at) => (
            <i
              title={`${title}: ${solved[at]} of ${length}`}
              style={{ "--ht-share": `${(100 * (solved[at] ?? 0)) / length}%` }}
            />
          ))}
        </span>
      </td>
      <td data-label="Level">{level}</td>
      <td data-label="Worst leak">{leak}</td>
      <td>{active}</td>
    </tr>
  );
}

export function Learners({
  lessons,
  rows,
  details,
  link,
  send,
}: Shown & Sending & { link: string }) {
  if (!rows.length) {
    return (
      <div class="ht-panel ht-stack ht-class-empty">
        <p>Ask everyone to open this address, and press “Join the class”.</p>
        <p class="ht-title">{link}</p>
      </div>
    );
  }
  return (
    <div class="ht-panel ht-class-roll">
      <table>
        <thead>
          <tr>
            <th>Learner</th>
            <th aria-label="Lessons">
              <span class="ht-class-dots" aria-hidden="true">
                {lessons.map(({ number, title }) => (
                  <span title={title}>{number}</span>
                ))}
              </span>
            </th>
            <th>Level</th>
            <th>Worst leak</th>
            <th>Last active</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.id} row={row} lessons={lessons} send={send} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Finished by</th>
            <td>
              <span class="ht-class-dots">
                {lessons.map(({ title, done }) => (
                  <span title={title}>{done}</span>
                ))}
              </span>
            </td>
            <td colSpan={3}>A level shows after five hands with few hints.</td>
          </tr>
        </tfoot>
      </table>
      {details && <Details {...details} send={send} />}
    </div>
  );
}
