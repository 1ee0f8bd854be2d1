// A deal of a few cards: one line of words, and one tap to play.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Prose } from "../shared/controls.tsx";
import { Felt } from "../shared/felt.tsx";
import type { Event, Props } from "./contract.ts";
import "../exercise/exercise.css";
import "./tiny.css";

const TONES = { between: "", right: "ht-good", wrong: "ht-bad" };
const BUTTONS = { between: "Next trick", right: "Start again", wrong: "Try again" };

export default function Tiny({ snapshot: { stage, words, felt }, send }: Props) {
  const said = useRef<HTMLDivElement>(null);
  const [acts, setActs] = useState(0);
  useLayoutEffect(() => (acts ? said.current?.focus() : undefined), [acts]);
  async function act(event: Event): Promise<void> {
    if (await send(event)) setActs((count) => count + 1);
  }
  const isOpen = stage === "playing";
  return (
    <div class="ht-exercise ht-tiny" data-task={stage === "right" ? "done" : "open"}>
      <div ref={said} class="ht-said" tabIndex={-1}>
        <p class={isOpen ? "ht-question" : `ht-panel ${TONES[stage]}`}>
          <Prose text={words} terms />
        </p>
      </div>
      <Felt felt={felt} oneTap onChoose={([card = ""]) => act({ do: "PlayCard", card })} />
      <div class="ht-actions">
        {!isOpen && (
          <Button
            primary={stage !== "right"}
            onClick={() => act({ do: stage === "between" ? "NextTrick" : "Redeal" })}
          >
            {BUTTONS[stage]}
          </Button>
        )}
      </div>
    </div>
  );
}
