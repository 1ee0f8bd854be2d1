// The table: the felt, its buttons and keys, and the coach beside it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cardName } from "../shared/cards.tsx";
import { Example } from "../shared/coach.tsx";
import { Button, Prose, Visit } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { Felt } from "../shared/felt.tsx";
import { usePicked } from "../shared/hand.tsx";
import { WhatYouKnow } from "../shared/knowledge.tsx";
import { useSurroundings } from "../shared/page.ts";
import { ShareButton } from "../shared/share.tsx";
import { Clock } from "./clock.ts";
import { Coach } from "./coach.tsx";
import type { Event, Props, Snapshot } from "./contract.ts";
import { focusHand, hotkeyOf, isForTheTable, Keyed, keepFocus, press } from "./keys.tsx";
import { MenuDialog, TopLine } from "./menus.tsx";
import { ScoreCard } from "./scores.tsx";
import { sound, wakeSound } from "./sounds.ts";
import { whatChanged } from "./voice.ts";
import "./table.css";

function Memory({ knowledge, rules, code }: Snapshot) {
  return (
    <>
      <WhatYouKnow knowledge={knowledge} />
      <p class="ht-muted ht-table-rules">
        <Prose text={rules} />
      </p>
      <ShareButton label="Share a link" code={code} />
    </>
  );
}

/** A flag that lasts only until `stage` changes. */
function useFlag(stage: string): [boolean, (on: boolean) => void] {
  const [flag, setFlag] = useState({ stage, on: false });
  if (flag.stage !== stage) Object.assign(flag, { stage, on: false });
  return [flag.on, (on) => setFlag({ stage, on })];
}

function Table({ snapshot, send }: Pick<Props, "snapshot" | "send">) {
  const { felt, help, offers, last, result, settings, pass_to } = snapshot;
  const { choose } = felt.hand;
  const { announce, ownsWindow } = useSurroundings();
  const el = useRef<HTMLDivElement>(null);
  const stage = `${snapshot.hand_name} ${snapshot.cards_played} ${choose}`;
  const [picked, setPicked] = usePicked(felt.hand, snapshot.picked);
  const [peeking, setPeeking] = useFlag(stage); // at the last trick
  const [asking, setAsking] = useFlag(stage); // the next cards picked are for "Why not?"
  const [recalling, setRecalling] = useState(false);
  const [, redraw] = useState({});
  const memo = useRef({
    shown: snapshot,
    peeked: false,
    reached: "",
    moving: Promise.resolve(true),
  }).current;

  const [clock] = useState(
    () =>
      new Clock({
        redraw: () => redraw({}),
        // The friends wait behind any dialog.
        callFriend: async () => el.current?.querySelector("dialog") ?? send({ do: "Advance" }),
      }),
  );
  clock.update(snapshot, peeking || Boolean(snapshot.menu));
  useEffect(() => () => clock.stop(), []);

  /** Do something that the friends must not get in ahead of. */
  async function interrupt(event: Event): Promise<void> {
    clock.stop();
    await send(event);
    redraw({});
  }

  function move(cards: string[], anyway = false): Promise<boolean> {
    memo.moving = send({ do: "Move", cards, anyway });
    return memo.moving;
  }

  function pick(cards: string[]): void {
    setPicked(cards);
    if (pass_to || help.warning) send({ do: "Pick", cards });
    if (asking && cards.length === choose) askWhyNot(cards);
  }

  function askWhyNot(cards: string[]): void {
    const isReady = cards.length === choose;
    setAsking(!isReady && !asking);
    if (isReady) send({ do: "AskWhyNot", cards });
    else if (!asking) {
      focusHand(el.current);
      announce("Pick what you want to ask about.");
    }
  }

  function peek(): void {
    setPeeking(!peeking);
    const plays = peeking ? [] : (last?.trick.plays ?? []);
    for (const { name, card } of plays) announce(`${name}: ${cardName(card)}.`);
  }

  /** A tap or a key cuts short whatever the table is waiting for. */
  function hurry(): void {
    if (peeking) setPeeking(false);
    else clock.hurry();
  }

  function onKey(event: KeyboardEvent): void {
    if (settings.sounds) wakeSound();
    if (!isForTheTable(event) || !el.current?.offsetWidth) return;
    const hotkey = hotkeyOf(event);
    if (hotkey) {
      event.preventDefault();
      event.stopPropagation();
      if (hotkey !== "U" && hotkey !== "L") hurry();
      // A key may follow a move so closely that its button has not been redrawn yet.
      if (!event.repeat) memo.moving.then(() => press(el.current, hotkey));
    } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      if (!offers.undo || !snapshot.friend_to_play) hurry();
      if (!(event.target as Element).closest(".ht-hand")) focusHand(el.current);
    } else if (event.key === "Escape") {
      setPeeking(false);
    }
  }

  // On a page of its own the table takes the keys before anything has been clicked.
  const isWhole = offers.whole_page && ownsWindow;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) =>
      isWhole && event.target === document.body && onKey(event);
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });

  const hadFocus = el.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && el.current) keepFocus(el.current);
    memo.peeked = peeking;
  });

  useLayoutEffect(() => {
    const before = memo.shown;
    memo.shown = snapshot;
    for (const line of whatChanged(before, snapshot)) announce(line);
    sound(before, snapshot);
    if (help.warning && !before.help.warning) setPicked(snapshot.picked);
    // A card tapped just before the learner's turn is picked up when it comes.
    const { cards, objections } = felt.hand;
    const isPlayable = choose === 1 && cards.includes(memo.reached) && !objections[memo.reached];
    if (isPlayable) setPicked([memo.reached]);
    if (choose || result) memo.reached = "";
  }, [snapshot]);

  const showsLast = last && (peeking || clock.resting);
  const number = Math.floor(snapshot.cards_played / 4);
  const showsScores = result && !showsLast;
  const lastTrick = (
    <Keyed key="last" hotkey="L" disabled={!last} aria-pressed={peeking} onClick={peek}>
      Last trick
    </Keyed>
  );

  const inPlay = (
    <>
      {offers.finish && (
        <Keyed hotkey="F" primary onClick={() => interrupt({ do: "Finish" })}>
          Finish the hand
        </Keyed>
      )}
      {offers.help && (
        <>
          <Keyed
            hotkey="H"
            class="ht-hint-button"
            disabled={!choose}
            onClick={() => {
              hurry();
              send({ do: "AskHint", outright: Boolean(help.nudge) });
            }}
          >
            Hint
          </Keyed>
          {!offers.finish && (
            <Keyed
              hotkey="W"
              aria-label={pass_to ? "Why not these?" : "Why not this card?"}
              aria-pressed={asking}
              disabled={!choose}
              onClick={() => askWhyNot(picked)}
            >
              <span>
                Why not<span class="ht-if-wide">{pass_to ? " these" : " this card"}</span>?
              </span>
            </Keyed>
          )}
          <Keyed hotkey="U" disabled={!offers.undo} onClick={() => interrupt({ do: "Undo" })}>
            Undo
          </Keyed>
        </>
      )}
    </>
  );

  const afterwards = result?.sheet && offers.games && (
    <>
      <Keyed hotkey="N" primary class="ht-next-hand" onClick={() => send({ do: "NextHand" })}>
        {result.game_over ? "Play again" : "Next hand"}
      </Keyed>
      <Button onClick={() => send({ do: "ShowReview", shown: true })}>Review this hand</Button>
    </>
  );

  return (
    <div class={`ht-table-room ${isWhole ? "ht-table-whole" : ""}`}>
      <div
        ref={el}
        class="ht-table ht-steady-hand"
        data-task={result?.sheet ? "done" : "open"}
        tabIndex={-1}
        onKeyDownCapture={onKey}
        onClickCapture={() => settings.sounds && wakeSound()}
      >
        <TopLine
          snapshot={snapshot}
          send={send}
          onOpen={(kind) => interrupt({ do: "OpenMenu", kind })}
        />
        <div
          class="ht-table-felt"
          data-scores={showsScores ? "" : undefined}
          onClickCapture={hurry}
        >
          <Felt
            felt={showsLast ? { ...felt, trick: last.trick, number } : felt}
            still={peeking || memo.peeked}
            remark={peeking ? last?.outcome : undefined}
            picked={picked}
            hinted={help.hint?.cards}
            usual={help.hint?.usual}
            culprit={help.why_not?.culprit}
            bars={help.bars}
            oneTap={settings.one_tap && !asking}
            onPick={pick}
            onChoose={asking ? askWhyNot : move}
            onIdle={(card) => {
              memo.reached = card;
            }}
          >
            {pass_to && (
              <>
                <p>
                  <span aria-hidden="true">{pass_to.arrow}</span>
                  <b>{pass_to.who}</b>
                  {pass_to.where}
                </p>
                <Keyed
                  hotkey="P"
                  class="ht-gold-button"
                  disabled={picked.length !== 3}
                  onClick={() => move(picked)}
                >
                  Pass
                </Keyed>
              </>
            )}
          </Felt>
          {showsScores && <ScoreCard result={result} send={send} />}
        </div>
        <div class="ht-table-buttons">
          {result ? afterwards : inPlay}
          {lastTrick}
        </div>
        <div class="ht-table-side">
          <Coach
            snapshot={snapshot}
            send={send}
            asking={asking}
            onThinkAgain={() => {
              pick([]);
              focusHand(el.current);
            }}
            onAnyway={() => move(snapshot.picked, true)}
            onRecall={() => setRecalling(true)}
          />
          {!result && (
            <section class="ht-panel ht-stack ht-table-memory" aria-label="What you know">
              <p class="ht-title">What you know</p>
              <Memory {...snapshot} />
            </section>
          )}
        </div>
        <MenuDialog snapshot={snapshot} send={send} />
        {recalling && (
          <Dialog title="What you know" onClose={() => setRecalling(false)}>
            <Memory {...snapshot} />
          </Dialog>
        )}
        {help.example && (
          <Dialog
            wide
            title={help.why_not?.title ?? ""}
            onClose={() => send({ do: "ShowMe", shown: false })}
          >
            <Example example={help.example} />
          </Dialog>
        )}
      </div>
    </div>
  );
}

export default function TablePage({ snapshot, send, child }: Props) {
  return (
    <Visit
      guest={child("review")}
      back="Back to the table"
      onBack={() => send({ do: "ShowReview", shown: false })}
    >
      <div class="ht-table-place">
        <Table snapshot={snapshot} send={send} />
      </div>
    </Visit>
  );
}
