// What the learner is in the middle of at the table, and what each tap does.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cardName } from "../shared/cards.tsx";
import { usePicked } from "../shared/hand.tsx";
import { useSurroundings } from "../shared/page.ts";
import { Clock } from "./clock.ts";
import type { Event, Props, Snapshot } from "./contract.ts";
import { focusHand } from "./focus.ts";
import { sound } from "./sounds.ts";
import { whatChanged } from "./voice.ts";

/** A flag that lasts only until `stage` changes. */
function useFlag(stage: string): [boolean, (on: boolean) => void] {
  const [flag, setFlag] = useState({ stage, on: false });
  if (flag.stage !== stage) Object.assign(flag, { stage, on: false });
  return [flag.on, (on) => setFlag({ stage, on })];
}

export function usePlay(snapshot: Snapshot, send: Props["send"]) {
  const { help, last, pass_to, felt } = snapshot;
  const { choose, cards, objections } = felt.hand;
  const { announce } = useSurroundings();
  const el = useRef<HTMLDivElement>(null);
  const stage = `${snapshot.hand_name} ${snapshot.cards_played} ${choose}`;
  const [picked, setPicked] = usePicked(felt.hand, snapshot.picked);
  const [peeking, setPeeking] = useFlag(stage); // at the last trick
  const [asking, setAsking] = useFlag(stage); // the next cards picked are for "Why not?"
  const [, redraw] = useState({});
  const shown = useRef(snapshot);
  const reached = useRef(""); // a card tapped before the learner's turn
  const moving = useRef(Promise.resolve(true)); // until Python has answered the last move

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

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = snapshot;
    for (const line of whatChanged(before, snapshot)) announce(line);
    sound(before, snapshot);
    if (help.warning && !before.help.warning) setPicked(snapshot.picked);
    const card = reached.current;
    if (choose === 1 && cards.includes(card) && !objections[card]) setPicked([card]);
    if (choose || snapshot.result) reached.current = "";
  }, [snapshot]);

  function askWhyNot(cards: string[]): void {
    const isReady = cards.length === choose;
    setAsking(!isReady && !asking);
    if (isReady) send({ do: "AskWhyNot", cards });
    else if (!asking) {
      focusHand(el.current);
      announce("Pick what you want to ask about.");
    }
  }

  return {
    el,
    snapshot,
    send,
    picked,
    peeking,
    asking,
    moving,
    resting: clock.resting,
    askWhyNot,

    /** Do something that the friends must not get in ahead of. */
    async interrupt(event: Event): Promise<void> {
      clock.stop();
      await send(event);
      redraw({});
    },

    move(cards: string[], anyway = false): Promise<boolean> {
      moving.current = send({ do: "Move", cards, anyway });
      return moving.current;
    },

    pick(cards: string[]): void {
      setPicked(cards);
      if (pass_to || help.warning) send({ do: "Pick", cards });
      if (asking && cards.length === choose) askWhyNot(cards);
    },

    reach(card: string): void {
      reached.current = card;
    },

    peek(wanted: boolean): void {
      setPeeking(wanted);
      const plays = (wanted && last?.trick.plays) || [];
      for (const { name, card } of plays) announce(`${name}: ${cardName(card)}.`);
    },

    /** A tap or a key cuts short whatever the table is waiting for. */
    hurry(): void {
      if (peeking) setPeeking(false);
      else clock.hurry();
    },
  };
}

export type Play = ReturnType<typeof usePlay>;
