// The class on a learner's home page: joining, their code, and the work that is set.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { Form, FormField } from "../shared/forms.tsx";
import type { Props, Task } from "./contract.ts";
import "./member.css";

type PanelProps = Omit<Props, "child">;

interface AskingProps extends PanelProps {
  title: string;
  submit: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

function Asking({ snapshot, send, title, submit, onSubmit, children }: AskingProps) {
  return (
    <Dialog
      title={title}
      close="Cancel"
      onClose={() => send({ do: "Open", panel: null })}
      footer={
        <Button primary onClick={onSubmit}>
          {submit}
        </Button>
      }
    >
      <Form class="ht-stack" onSubmit={onSubmit}>
        {children}
        {snapshot.problem && <p class="ht-panel ht-bad">{snapshot.problem}</p>}
      </Form>
    </Dialog>
  );
}

function Joining(props: PanelProps) {
  const { snapshot, send } = props;
  return (
    <Asking {...props} title="Join the class" submit="Join" onSubmit={() => send({ do: "Join" })}>
      <p>{snapshot.what_is_seen}</p>
      <FormField field={snapshot.name_field} send={send} />
    </Asking>
  );
}

function SigningIn(props: PanelProps) {
  // Not kept in Python as other fields are: the next person at this computer must not find it.
  const [code, setCode] = useState("");
  const signIn = () => props.send({ do: "SignIn", code });
  return (
    <Asking {...props} title="Bring your progress here" submit="Sign in" onSubmit={signIn}>
      <p>
        Type the code that you got when you joined. Anything done in this browser so far is kept
        apart, and comes back if you sign out.
      </p>
      <label class="ht-field">
        Your code
        <input
          class="ht-member-typed"
          value={code}
          maxLength={40}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </label>
    </Asking>
  );
}

function Me({ snapshot, send }: PanelProps) {
  const { nickname, code, what_is_seen } = snapshot;
  return (
    <Dialog
      title={nickname ? `You are in, as ${nickname}` : "Your code"}
      onClose={() => send({ do: "Open", panel: null })}
    >
      <p>
        Write this code down, and keep it to yourself. It brings your progress to another device, or
        back to this one.
      </p>
      <p class="ht-member-code">{code}</p>
      {nickname && <p class="ht-muted">{what_is_seen}</p>}
      <div class="ht-row">
        <Button onClick={() => send({ do: "SignOut" })}>Sign out of this device</Button>
        {nickname && <Button onClick={() => send({ do: "Leave" })}>Leave the class</Button>}
      </div>
    </Dialog>
  );
}

function Tasks({ tasks }: { tasks: Task[] }) {
  return (
    <ul class="ht-member-tasks" aria-label="Work from your teacher" hidden={!tasks.length}>
      {tasks.map(({ title, link, note, is_done }) => (
        <li>
          <a href={link} data-done={is_done || undefined}>
            <b>{title}</b>
            <span class={`ht-chip ${is_done ? "ht-good" : ""}`}>{is_done ? "Done" : note}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

const PANELS = { join: Joining, code: SigningIn, me: Me };

export default function Member({ snapshot, send }: Props) {
  const { nickname, code, class_page, tasks, panel, is_someone_else } = snapshot;
  useEffect(() => (is_someone_else ? location.reload() : undefined), [is_someone_else]);
  if (is_someone_else) return null; // a tap now would be sent again as the next learner's
  const Panel = panel && PANELS[panel];
  const done = tasks.filter((task) => task.is_done);
  return (
    <section class="ht-panel ht-stack ht-member" aria-label="Your class">
      <div class="ht-row">
        <div class="ht-member-who">
          <p class="ht-eyebrow">Your class</p>
          <p class="ht-title">
            {class_page ? "You are the teacher" : (nickname ?? "Not joined yet")}
          </p>
        </div>
        {class_page ? (
          <a class="ht-button ht-primary" href={class_page}>
            Class page
          </a>
        ) : (
          <div class="ht-row">
            {!nickname && (
              <Button primary onClick={() => send({ do: "Open", panel: "join" })}>
                Join the class
              </Button>
            )}
            <Button onClick={() => send({ do: "Open", panel: code ? "me" : "code" })}>
              {code ? "Your code" : "I have a code"}
            </Button>
          </div>
        )}
      </div>
      <Tasks tasks={tasks.filter((task) => !task.is_done)} />
      <details hidden={!done.length}>
        <summary>Finished work ({done.length})</summary>
        <Tasks tasks={done} />
      </details>
      {Panel && <Panel snapshot={snapshot} send={send} />}
    </section>
  );
}
