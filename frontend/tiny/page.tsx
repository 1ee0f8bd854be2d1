// A deal of a few cards: one line of words, and one tap to play.

import { useRef } from "preact/hooks";
import { Button, Prose } from "../shared/controls.tsx";
import { Felt } from "../shared/felt.tsx";
import { useAfterEach } from "../shared/page.ts";
import type { Props } from "./contract.ts";
import "../exercise/exercise.css";
import "./tiny.css";

const TONES = { between: "", right: "ht-good", wrong: "ht-bad" };
const BUTTONS = { between: "Next trick", right: "Start again", wrong: "Try again" };

export default function Tiny({ snapshot: { stage, words, felt }, send }: Props) {
  const said = useRef<HTMLDivElement>(null);
  const act = useAfterEach(send, () => said.current?.focus());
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
