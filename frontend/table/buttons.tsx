// The row of buttons under the learner's thumb.
import { Button } from "../shared/controls.tsx";
import { Keyed } from "./keys.tsx";
import type { Play } from "./play.ts";

function InPlay({ play }: { play: Play }) {
  const { offers, help, pass_to, felt } = play.snapshot;
  const isWaiting = !felt.hand.choose;
  const what = pass_to ? " these" : " this card";

  function askHint(): void {
    play.hurry();
    play.send({ do: "AskHint", outright: Boolean(help.nudge) });
  }

  return (
    <>
      {offers.help && (
        <Keyed hotkey="H" class="ht-hint-button" disabled={isWaiting} onClick={askHint}>
          Hint
        </Keyed>
      )}
      {offers.finish && (
        <Keyed key="finish" hotkey="F" primary onClick={() => play.interrupt({ do: "Finish" })}>
          Finish the hand
        </Keyed>
      )}
      {offers.help && !offers.finish && (
        <Keyed
          hotkey="W"
          aria-label={`Why not${what}?`}
          aria-pressed={play.asking}
          disabled={isWaiting}
          onClick={() => play.askWhyNot(play.picked)}
        >
          <span>
            Why not<span class="ht-if-wide">{what}</span>?
          </span>
        </Keyed>
      )}
      {offers.help && (
        <Keyed hotkey="U" disabled={!offers.undo} onClick={() => play.interrupt({ do: "Undo" })}>
          Undo
        </Keyed>
      )}
    </>
  );
}

export function Buttons({ play }: { play: Play }) {
  const { snapshot, send, peeking } = play;
  const { result, offers, last } = snapshot;
  return (
    <div class="ht-table-buttons">
      {!result && <InPlay play={play} />}
      {result?.sheet && offers.games && (
        <>
          <Keyed hotkey="N" primary class="ht-next-hand" onClick={() => send({ do: "NextHand" })}>
            {result.game_over ? "Play again" : "Next hand"}
          </Keyed>
          <Button
            aria-label="Review this hand"
            onClick={() => send({ do: "ShowReview", shown: true })}
          >
            <span>
              Review<span class="ht-if-wide"> this hand</span>
            </span>
          </Button>
        </>
      )}
      <Keyed hotkey="L" disabled={!last} aria-pressed={peeking} onClick={() => play.peek(!peeking)}>
        Last trick
      </Keyed>
    </div>
  );
}
