// Fields whose values live in Python, so that a reload finds them as they were left.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Field, Fill } from "./contract.ts";
import { Prose } from "./controls.tsx";
import type { Send } from "./page.ts";

/** Python's value, or what the learner has put in its place while Python has yet to answer. */
export function useDraft<Value>(
  kept: Value,
  keep: (value: Value) => Promise<unknown>,
): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState<{ value: Value } | null>(null);
  const unanswered = useRef(0);
  async function change(value: Value): Promise<void> {
    setDraft({ value });
    unanswered.current += 1;
    await keep(value);
    if (--unanswered.current === 0) setDraft(null);
  }
  return [draft ? draft.value : kept, change];
}

interface FormProps {
  class: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps) {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return <form onSubmit={submit} {...rest} />;
}

export function FormField({ field, send }: { field: Field; send: Send<Fill> }) {
  const { name, label, kind, options } = field;
  const [value, change] = useDraft(field.value, (value) => send({ do: "Fill", name, value }));
  if (kind === "switch") {
    return (
      <label class="ht-row ht-switch">
        <input
          type="checkbox"
          checked={Boolean(value)}
          onChange={() => change(value ? "" : "on")}
        />
        <span>
          <Prose text={label} />
        </span>
      </label>
    );
  }
  if (kind === "menu") {
    return (
      <label class="ht-field">
        {label}
        <select value={value} onChange={(event) => change(event.currentTarget.value)}>
          {options.map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <label class="ht-field">
      {label}
      <input
        type="text"
        inputMode={kind === "number" ? "numeric" : "text"}
        maxLength={2000}
        autocomplete="off"
        value={value}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

export function Fields({ fields, send }: { fields: Field[]; send: Send<Fill> }) {
  return (
    <div class="ht-stack">
      {fields.map((field) => (
        <FormField key={field.name} field={field} send={send} />
      ))}
    </div>
  );
}
