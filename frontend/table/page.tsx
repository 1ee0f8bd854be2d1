// The table: the felt and its buttons, with the coach beside it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Visit } from "../shared/controls.tsx";
import { Felt } from "../shared/felt.tsx";
import { useSurroundings } from "../shared/page.ts";
import { Buttons } from "./buttons.tsx";
import { Side } from "./coach.tsx";
import type { PassTo, Props } from "./contract.ts";
import { keepFocus } from "./focus.ts";
import { Keyed, useKeys } from "./keys.tsx";
import { MenuDialog, TopLine } from "./menus.tsx";
import { type Play, usePlay } from "./play.ts";
import { ScoreCard } from "./scores.tsx";
import { wakeSound } from "./sounds.ts";
import "./table.css";

function Pass({ to, play: { picked, move } }: { to: PassTo; play: Play }) {
  return (
    <>
      <p>
        <span aria-hidden="true">{to.arrow}</span>
        <b>{to.who}</b>
        {to.where}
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
  );
}

function TableFelt({ play }: { play: Play }) {
  const { snapshot, peeking, asking } = play;
  const { felt, help, last, result, pass_to } = snapshot;
  const wasPeeking = useRef(false);
  const still = peeking || wasPeeking.current;
  wasPeeking.current = peeking;
  const showsLast = last && (peeking || play.resting);
  const showsScores = result && !showsLast;
  const number = Math.floor(snapshot.cards_played / 4);
  return (
    <div
      class="ht-table-felt ht-steady-hand"
      data-scores={showsScores ? "" : undefined}
      onClickCapture={play.hurry}
    >
      <Felt
        felt={showsLast ? { ...felt, trick: last.trick, number } : felt}
        still={still}
        remark={peeking ? last?.outcome : undefined}
        picked={play.picked}
        hinted={help.hint?.cards}
        usual={help.hint?.usual}
        culprit={help.why_not?.culprit}
        bars={help.bars}
        oneTap={snapshot.settings.one_tap && !asking}
        onPick={play.pick}
        onChoose={asking ? play.askWhyNot : play.move}
        onIdle={play.reach}
      >
        {pass_to && <Pass to={pass_to} play={play} />}
      </Felt>
      {showsScores && <ScoreCard result={result} send={play.send} />}
    </div>
  );
}

function Table({ snapshot, send }: Pick<Props, "snapshot" | "send">) {
  const play = usePlay(snapshot, send);
  const { el } = play;
  const isWhole = useSurroundings().ownsWindow && snapshot.offers.whole_page;
  const onKey = useKeys(play, isWhole);
  const onGesture = snapshot.settings.sounds ? wakeSound : undefined;
  const hadFocus = el.current?.contains(document.activeElement);
  useLayoutEffect(() => (hadFocus && el.current ? keepFocus(el.current) : undefined));
  return (
    <div class={`ht-table-room ${isWhole ? "ht-table-whole" : ""}`}>
      <div
        ref={el}
        class="ht-table"
        data-task={snapshot.result?.sheet ? "done" : "open"}
        tabIndex={-1}
        onKeyDownCapture={onKey}
        onKeyUpCapture={onGesture}
        onPointerUpCapture={onGesture}
        onClickCapture={onGesture}
      >
        <TopLine play={play} hasHome={isWhole} />
        <TableFelt play={play} />
        <Buttons play={play} />
        <Side play={play} />
        <MenuDialog snapshot={snapshot} send={send} />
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
      <Table snapshot={snapshot} send={send} />
    </Visit>
  );
}
