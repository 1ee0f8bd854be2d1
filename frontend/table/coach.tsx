// Beside the felt: whose turn it is, whatever the coach has been asked, and what you know.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  Example,
  HintNote,
  Legend,
  Note,
  Paragraph,
  PlanNote,
  WhyNotNote,
} from "../shared/coach.tsx";
import { Button, InlineButton, Prose } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { CardsOut, WhatYouKnow } from "../shared/knowledge.tsx";
import { ShareButton } from "../shared/share.tsx";
import type { ShowAid, Snapshot } from "./contract.ts";
import { focusHand } from "./focus.ts";
import { Keyed } from "./keys.tsx";
import type { Play } from "./play.ts";
import "./coach.css";

function Memory({ snapshot: { knowledge, rules, code } }: { snapshot: Snapshot }) {
  return (
    <>
      <WhatYouKnow knowledge={knowledge} />
      <p class="ht-muted ht-table-rules">
        <Prose text={rules} />
      </p>
      {code && <ShareButton label="Share a link" code={code} />}
    </>
  );
}

function Idle({ play: { snapshot, send, asking } }: { play: Play }) {
  const { offers, felt, pass_to, knowledge } = snapshot;
  const hasLegend = snapshot.settings.costs || snapshot.settings.dangers;
  const isAlone = Boolean(pass_to ?? snapshot.result);
  const what = pass_to ? "three cards" : "card";
  return (
    <div class="ht-panel ht-coach-idle" data-alone={isAlone || undefined}>
      <p class="ht-coach-prompt">
        <Prose text={asking ? `Pick the ${what} that you want to ask about.` : snapshot.prompt} />
      </p>
      {!asking && snapshot.aside && (
        <p class="ht-muted ht-coach-aside">
          <Prose text={snapshot.aside} />
        </p>
      )}
      {offers.bring_back && felt.hand.cards.length === 13 && (
        <p class="ht-coach-aside">
          <InlineButton onClick={() => send({ do: "BringBack" })}>
            Bring back my last game
          </InlineButton>
        </p>
      )}
      {!isAlone && !hasLegend && <CardsOut knowledge={knowledge} />}
    </div>
  );
}

function Advice({ play }: { play: Play }) {
  const { snapshot, send, asking } = play;
  const { nudge, hint, why_not, plan, bars, warning } = snapshot.help;
  if (warning) {
    return (
      <Note tone="bad" title="Are you sure?">
        <Paragraph text={warning} />
      </Note>
    );
  }
  const isAnswering = Boolean(nudge ?? hint);
  const isTheHint = why_not?.cards.every((card) => hint?.cards.includes(card));
  return (
    <>
      {(asking || !isAnswering) && <Idle play={play} />}
      {why_not && isTheHint && <Paragraph muted text={why_not.text} />}
      {why_not && !isTheHint && (
        <WhyNotNote whyNot={why_not} onShow={() => send({ do: "ShowMe", shown: true })} />
      )}
      {nudge && (
        <HintNote hint={nudge}>
          <Paragraph muted text="Press Hint again to see the answer." />
        </HintNote>
      )}
      {plan?.change && <PlanNote plan={plan} />}
      {hint && <HintNote hint={hint} />}
      {plan && !plan.change && <PlanNote plan={plan} />}
      <Legend bars={bars} />
    </>
  );
}

/** Tutor mode has stopped the picked cards. */
function Answers({ play }: { play: Play }) {
  const { snapshot, send } = play;
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector("button")?.focus({ preventScroll: true }), []);

  function thinkAgain(): void {
    play.pick([]);
    focusHand(play.el.current);
  }

  return (
    <div class="ht-coach-aids ht-coach-answers" ref={row}>
      <Button primary onClick={thinkAgain}>
        Think again
      </Button>
      <Button onClick={() => send({ do: "AskHint", outright: true })}>See the hint</Button>
      <Button onClick={() => play.move(snapshot.picked, true)}>
        {snapshot.pass_to ? "Pass them anyway" : "Play it anyway"}
      </Button>
    </div>
  );
}

function Aids({ play, onRecall }: { play: Play; onRecall: () => void }) {
  const { snapshot, send } = play;
  const { offers, result, settings } = snapshot;
  if (result) {
    return (
      result.sheet && (
        <div class="ht-coach-aids" key="over">
          {offers.games && <Button onClick={() => send({ do: "Replay" })}>Replay this deal</Button>}
          {snapshot.code && <ShareButton label="Share a link" code={snapshot.code} />}
        </div>
      )
    );
  }

  function toggle(label: string, hotkey: string, aid: ShowAid["aid"]) {
    function flip(): void {
      if (!offers.undo) play.hurry(); // an aid first shows on the learner's turn
      send({ do: "ShowAid", aid, shown: !settings[aid] });
    }
    return (
      <Keyed hotkey={hotkey} aria-pressed={settings[aid]} onClick={flip}>
        {label}
      </Keyed>
    );
  }

  return (
    <div class="ht-coach-aids">
      {offers.help && toggle("Plan", "A", "plan")}
      {offers.help && toggle("Dangers", "D", "dangers")}
      {offers.help && toggle("Show costs", "C", "costs")}
      <Keyed hotkey="K" class="ht-coach-recall" aria-haspopup="dialog" onClick={onRecall}>
        What you know
      </Keyed>
    </div>
  );
}

export function Side({ play }: { play: Play }) {
  const { snapshot, send } = play;
  const { help, result, notice } = snapshot;
  const [recalling, setRecalling] = useState(false);
  const words = useRef<HTMLElement>(null);
  const isBusy = [help.hint, help.nudge, help.warning, help.plan].some(Boolean);
  const said = [help.warning, help.why_not?.text, help.hint?.text, snapshot.prompt, play.asking];
  useLayoutEffect(() => {
    for (const box of [words.current, words.current?.parentElement]) box?.scrollTo(0, 0);
  }, said);
  // In a notebook the hand can be in view while the coach's words are scrolled out of it.
  useLayoutEffect(() => {
    if (isBusy && play.el.current?.contains(document.activeElement)) {
      words.current?.scrollIntoView({ block: "nearest" });
    }
  }, [help.warning, help.why_not?.text, help.hint?.text, help.nudge?.text]);
  // Just turned on, the plan would otherwise lie unseen beneath a hint.
  const hadPlan = useRef(snapshot.settings.plan);
  useLayoutEffect(() => {
    const plan = hadPlan.current ? null : words.current?.querySelector(".ht-good");
    plan?.scrollIntoView({ block: "nearest" });
    hadPlan.current = snapshot.settings.plan;
  }, [snapshot.settings.plan]);
  return (
    <div
      class="ht-table-side"
      data-busy={isBusy || undefined}
      data-answering={(Boolean(help.hint ?? help.nudge) && !help.warning) || undefined}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section class="ht-coach" aria-label="The coach" tabIndex={0} ref={words}>
        {notice && <p class="ht-panel ht-hint ht-coach-note">{notice}</p>}
        <Advice play={play} />
      </section>
      {help.warning ? (
        <Answers play={play} />
      ) : (
        <Aids play={play} onRecall={() => setRecalling(true)} />
      )}
      {!result && (
        <section class="ht-panel ht-stack ht-table-memory" aria-label="What you know">
          <p class="ht-title">What you know</p>
          <Memory snapshot={snapshot} />
        </section>
      )}
      {recalling && (
        <Dialog title="What you know" onClose={() => setRecalling(false)}>
          <Memory snapshot={snapshot} />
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
  );
}
