// The coach's panel: whose turn it is, whatever has been asked, and the aids that stay on.
import { useLayoutEffect, useRef } from "preact/hooks";
import { HintNote, Legend, Note, Paragraph, PlanNote, WhyNotNote } from "../shared/coach.tsx";
import { Button, Prose } from "../shared/controls.tsx";
import { ShareButton } from "../shared/share.tsx";
import type { Props, ShowAid } from "./contract.ts";
import { Keyed } from "./keys.tsx";
import "./coach.css";

interface CoachProps extends Pick<Props, "snapshot" | "send"> {
  /** The next cards picked are for "Why not?". */
  asking: boolean;
  onThinkAgain: () => void;
  onAnyway: () => void;
  onRecall: () => void;
}

function Warning({ snapshot, send, onThinkAgain, onAnyway }: CoachProps) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  return (
    <>
      <Note tone="bad" title="Are you sure?">
        <Paragraph text={snapshot.help.warning ?? ""} />
      </Note>
      <div class="ht-coach-answers" ref={row}>
        <Button primary onClick={onThinkAgain}>
          Think again
        </Button>
        <Button onClick={() => send({ do: "AskHint", outright: true })}>See the hint</Button>
        <Button onClick={onAnyway}>
          {snapshot.pass_to ? "Pass them anyway" : "Play it anyway"}
        </Button>
      </div>
    </>
  );
}

function Asides({ snapshot, send, asking }: CoachProps) {
  const { felt, offers, settings, recap, house_rules } = snapshot;
  const { choose, cards } = felt.hand;
  const isStart = cards.length === 13;
  const taps = settings.one_tap ? "Tap a card" : "Tap a card twice";
  const lines = asking
    ? [`Pick the ${choose === 1 ? "card" : "three cards"} that you want to ask about.`]
    : [
        recap,
        isStart && house_rules,
        choose === 1 && cards.length > 11 && `${taps} to play it, or drag it up.`,
        offers.finish && "Every point has fallen, so the rest cannot change the score.",
      ];
  return (
    <>
      <Paragraph muted text={lines.filter(Boolean).join(" ")} />
      {offers.bring_back && isStart && (
        <p class="ht-muted ht-coach-aside">
          This is a new game.{" "}
          <button type="button" class="ht-coach-link" onClick={() => send({ do: "BringBack" })}>
            Bring back my last game
          </button>
        </p>
      )}
    </>
  );
}

function Advice(props: CoachProps) {
  const { snapshot, send, asking } = props;
  const { nudge, hint, why_not, plan, bars } = snapshot.help;
  const isAnswering = Boolean(nudge ?? hint);
  const isTheHint = why_not?.cards.every((card) => hint?.cards.includes(card));
  return (
    <>
      <p class="ht-coach-prompt" data-answered={(isAnswering && !asking) || undefined}>
        <Prose text={snapshot.prompt} />
      </p>
      {(asking || !(isAnswering || plan)) && <Asides {...props} />}
      {plan?.change && isAnswering && <PlanNote plan={{ ...plan, text: "" }} />}
      {why_not && isTheHint && <Paragraph muted text={why_not.text} />}
      {why_not && !isTheHint && (
        <WhyNotNote whyNot={why_not} onShow={() => send({ do: "ShowMe", shown: true })} />
      )}
      {nudge && (
        <HintNote hint={nudge}>
          <Paragraph muted text="Press Hint again to see the answer." />
        </HintNote>
      )}
      {hint && <HintNote hint={hint} />}
      {plan && <PlanNote plan={isAnswering ? { ...plan, change: "" } : plan} />}
      <Legend bars={bars} />
    </>
  );
}

export function Coach(props: CoachProps) {
  const { snapshot, send, onRecall } = props;
  const { help, offers, result, settings, notice } = snapshot;
  const words = useRef<HTMLDivElement>(null);
  const said = [help.warning, help.why_not?.text, help.hint?.text, snapshot.prompt];
  useLayoutEffect(() => words.current?.scrollTo(0, 0), said);

  const toggle = (label: string, hotkey: string, aid: ShowAid["aid"]) => (
    <Keyed
      hotkey={hotkey}
      aria-pressed={settings[aid]}
      onClick={() => send({ do: "ShowAid", aid, shown: !settings[aid] })}
    >
      {label}
    </Keyed>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the arrow keys scroll it
    <section class="ht-panel ht-coach" aria-label="The coach" tabIndex={0} ref={words}>
      {notice && <Note tone="hint" title={notice} />}
      {help.warning ? <Warning {...props} /> : <Advice {...props} />}
      {result?.sheet && (
        <div class="ht-coach-aids">
          {offers.games && <Button onClick={() => send({ do: "Replay" })}>Replay this deal</Button>}
          <ShareButton label="Share a link" code={snapshot.code} />
        </div>
      )}
      {!result && !help.warning && (
        <div class="ht-coach-aids">
          {offers.help && toggle("Plan", "A", "plan")}
          {offers.help && toggle("Dangers", "D", "dangers")}
          {offers.help && toggle("Show costs", "C", "costs")}
          <Keyed hotkey="K" class="ht-coach-recall" aria-haspopup="dialog" onClick={onRecall}>
            What you know
          </Keyed>
        </div>
      )}
    </section>
  );
}
