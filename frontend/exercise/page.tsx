// One exercise at a time: the question, the felt, the ways to answer, and the verdict.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cardText } from "../shared/cards.tsx";
import { Example, Paragraph, ShowMeButton } from "../shared/coach.tsx";
import { Button, InlineButton, Prose } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { Felt } from "../shared/felt.tsx";
import { TricksSoFar } from "../shared/knowledge.tsx";
import { useAfterEach, useSurroundings } from "../shared/page.ts";
import { Reel } from "../shared/reel.tsx";
import type { Event, Props, ShownHelp, ShownVerdict, Snapshot } from "./contract.ts";
import "./exercise.css";

function Verdict({ verdict, children }: { verdict: ShownVerdict; children: ComponentChildren }) {
  const { correct, headline, reason, aside, good_passes } = verdict;
  return (
    <div class={`ht-panel ${correct ? "ht-good" : "ht-bad"}`} data-correct={`${correct}`}>
      <p>
        <b>{headline}</b> <Prose text={aside ? `${reason} ${aside}` : reason} terms /> {children}
      </p>
      {good_passes.length > 0 && (
        <details>
          <summary>All the good passes</summary>
          <ul>
            {good_passes.map((text) => (
              <li>
                <Prose text={text} terms />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function Help({ nudge, answer }: ShownHelp) {
  return (
    <p class="ht-panel ht-hint">
      <b>{answer ? "The answer: " : "A nudge. "}</b>
      <Prose text={answer ? `${answer}. Try it, and see why.` : nudge} terms />
    </p>
  );
}

function confirmation(choose: number, picked: string[]): string {
  if (choose === 3) return picked.length === 3 ? "Pass" : `Pick ${3 - picked.length} to pass`;
  return picked[0] ? `Play the ${cardText(picked[0])}` : "Pick a card";
}

/** The small print under the felt, and the way to the tricks so far. */
function Setting({ setting, bars, tricks, holding }: Snapshot) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <p class="ht-setting">
        <Prose text={bars?.legend ?? setting} terms />{" "}
        {tricks && (
          <InlineButton onClick={() => setOpen(true)}>
            Tricks so far ({tricks.tricks.length})
          </InlineButton>
        )}
      </p>
      {isOpen && tricks && (
        <Dialog title="Tricks so far" onClose={() => setOpen(false)}>
          <TricksSoFar tricks={tricks} />
          <Paragraph text={`${holding} ${setting}`} />
        </Dialog>
      )}
    </>
  );
}

export default function Exercise({ snapshot, send }: Props) {
  const { felt, verdict, help, choices, watch, showing } = snapshot;
  const { announce } = useSurroundings();
  const root = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState(snapshot.picked);
  const watching = watch && !snapshot.watched;
  const turn = `${showing} ${Boolean(verdict)}`;
  useLayoutEffect(() => setPicked(snapshot.picked), [turn]);

  // The focus moves only in answer to the learner.
  const act = useAfterEach(send, () => {
    const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    const reply = find(".ht-reply");
    (watching ? find(".ht-reel .ht-primary") : (reply ?? find(".ht-question")))?.focus();
    const plays = felt.trick.plays.map(({ name, card }) => `${name} played the ${cardText(card)}.`);
    if (!reply && !watching) announce(plays.join(" "));
  });

  const give = (cards: string[]) => act({ do: "Give", answer: cards.join(" ") });
  const button = (label: string, event: Event, primary = false) => (
    <Button key={label} primary={primary} onClick={() => act(event)}>
      {label}
    </Button>
  );
  const showMe = (showing: boolean) => send({ do: "ShowMe", showing });
  function pick(cards: string[]): void {
    setPicked(cards);
    if (felt.hand.choose === 3) send({ do: "Pick", cards });
  }

  const chip = snapshot.standing && <span class="ht-chip ht-hint">{snapshot.standing}</span>;
  const reply = verdict ? (
    <Verdict verdict={verdict}>
      {verdict.can_show ? <ShowMeButton onShow={() => showMe(true)} /> : chip}
    </Verdict>
  ) : (
    help && !watching && <Help {...help} />
  );
  const actions = verdict
    ? [
        !verdict.correct && button("Try again", { do: "TryAgain" }, true),
        verdict.onward && button(verdict.onward, { do: "GoOn" }, true),
        verdict.can_restart && button("Start again", { do: "StartAgain" }),
      ]
    : [
        felt.hand.choose > 0 && (
          <Button primary idle={picked.length < felt.hand.choose} onClick={() => give(picked)}>
            {confirmation(felt.hand.choose, picked)}
          </Button>
        ),
        !help?.answer && button(help ? "Show the answer" : "Nudge me", { do: "AskForHelp" }),
        watch && button("Watch again", { do: "Watch", done: false }),
      ];

  return (
    <div
      ref={root}
      class={choices.length ? "ht-exercise ht-reading" : "ht-exercise"}
      data-task={snapshot.done ? "done" : "open"}
      data-replied={reply ? (verdict ? "verdict" : "help") : undefined}
    >
      <div class="ht-said">
        <p class="ht-question" tabIndex={-1}>
          {!verdict && chip}
          {snapshot.label && <span class="ht-chip">{snapshot.label}</span>}
          {watching ? (
            "Watch these tricks closely. A question follows."
          ) : (
            <Prose text={snapshot.question} terms />
          )}
        </p>
        {reply && (
          <div class="ht-reply" tabIndex={-1}>
            {reply}
          </div>
        )}
      </div>
      {snapshot.example && (
        <Dialog wide title="How it can go wrong" onClose={() => showMe(false)}>
          <Example example={snapshot.example} />
        </Dialog>
      )}
      {watching ? (
        <Reel key={showing} stills={watch} onEnd={() => act({ do: "Watch", done: true })} />
      ) : (
        <>
          <Felt
            felt={felt}
            picked={picked}
            hinted={snapshot.marked}
            bars={snapshot.bars}
            onPick={pick}
            onChoose={give}
          />
          <Setting {...snapshot} />
          {choices.length > 0 && (
            <div class="ht-choices" role="group" aria-label="Answers">
              {choices.map(({ text, mark }) => (
                <Button
                  aria-pressed={verdict ? Boolean(mark) : undefined}
                  data-mark={mark ?? undefined}
                  idle={Boolean(verdict) && !mark}
                  onClick={() => verdict || give([text])}
                >
                  <span>
                    <Prose text={text} />
                  </span>
                </Button>
              ))}
            </div>
          )}
          <div class="ht-actions">{actions}</div>
        </>
      )}
    </div>
  );
}
