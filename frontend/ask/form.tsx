// The form for a position. Python holds the text, so tapping and typing can be mixed freely.
import { useEffect, useState } from "preact/hooks";
import { Button, Prose } from "../shared/controls.tsx";
import { Fields, Form, FormField, useDraft } from "../shared/forms.tsx";
import type { CardBox, Props, Form as Shown } from "./contract.ts";
import { Deck } from "./deck.tsx";

type Name = CardBox["name"];
type Send = Props["send"];

const TYPING_PAUSE_MS = 900;
const BOXES: Record<Name, { tab: string; label: string; example?: string; rival: Name }> = {
  hand: {
    tab: "Hand",
    label: "Your hand now",
    example: "♠ K 9 2 ♥ K 3 2, or ks 9s 2s",
    rival: "played",
  },
  played: {
    tab: "Played",
    label: "Played so far, in order from the 2♣",
    example: "2c ac kc qc",
    rival: "hand",
  },
  passed: { tab: "Passed", label: "You passed", rival: "received" },
  received: { tab: "Received", label: "You received", rival: "passed" },
};

function Box({ box, send, onFocus }: { box: CardBox; send: Send; onFocus: () => void }) {
  const { label, example } = BOXES[box.name];
  const [text, change] = useDraft(box.text, (value) => send({ do: "Fill", name: box.name, value }));
  // Half a card is no mistake yet.
  const [problem, setProblem] = useState(box.problem);
  useEffect(() => {
    const timer = setTimeout(() => setProblem(box.problem), box.problem ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [box.problem, text]);
  return (
    <div>
      <label class="ht-field">
        <span>
          <Prose text={label} />
        </span>
        <textarea
          rows={example ? Math.max(2, text.split("\n").length) : 1}
          placeholder={example}
          maxLength={2000}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={Boolean(problem)}
          value={text}
          onFocus={onFocus}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </label>
      <p class="ht-ask-problem" role="status">
        {problem || null}
      </p>
    </div>
  );
}

/** Taps show at once, though Python may be some way behind. */
function Tapping({ box, rival, send }: { box: CardBox; rival?: CardBox; send: Send }) {
  const [{ cards }, tap] = useDraft({ cards: box.cards, card: "" }, ({ cards, card }) =>
    send({ do: "Tap", box: box.name, card, inside: cards.includes(card) }),
  );
  const toggled = (card: string): string[] =>
    cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
  return (
    <Deck
      chosen={cards}
      elsewhere={rival?.cards ?? []}
      onTap={(card) => tap({ cards: toggled(card), card })}
    />
  );
}

export function QuestionForm({ form, send }: { form: Shown; send: Send }) {
  const [target, aim] = useState<Name>("hand");
  const named = (name: Name) => form.boxes.find((box) => box.name === name);
  const aimed = named(target);
  const [hand, played, ...pass] = form.boxes.map((box) => (
    <Box key={box.name} box={box} send={send} onFocus={() => aim(box.name)} />
  ));
  return (
    <Form class="ht-stack ht-ask-form" onSubmit={() => send({ do: "Submit" })}>
      <p>
        Tap or type the cards that you hold, and those played so far, up to your turn. To ask what
        to pass, give all 13 and say which way the pass goes.
      </p>
      <div class="ht-ask-beside">
        <div class="ht-stack">
          <fieldset class="ht-targets" aria-label="Where tapped cards go">
            {form.boxes.map(({ name, count }) => (
              <Button aria-pressed={name === target} onClick={() => aim(name)}>
                {BOXES[name].tab} <small>{count}</small>
              </Button>
            ))}
          </fieldset>
          {aimed && (
            <Tapping key={target} box={aimed} rival={named(BOXES[target].rival)} send={send} />
          )}
        </div>
        <div class="ht-stack">
          {hand}
          {played}
          <div class="ht-ask-pass">
            <FormField field={form.passing} send={send} />
            {pass}
          </div>
        </div>
      </div>
      <details>
        <summary>Game scores and house rules</summary>
        <Fields fields={form.game} send={send} />
      </details>
      <div class="ht-row ht-ask-actions">
        <Button primary type="submit">
          Ask Sharp
        </Button>
        <Button onClick={() => send({ do: "StartAgain", example: true })}>Try an example</Button>
        <Button quiet onClick={() => send({ do: "StartAgain", example: false })}>
          Clear
        </Button>
        {form.can_undo && (
          <Button quiet onClick={() => send({ do: "UndoForm" })}>
            Bring back my cards
          </Button>
        )}
      </div>
    </Form>
  );
}
