// Sharp's answer: the position, the hint and the plan, and the price of every option.
import { useRef, useState } from "preact/hooks";
import { CardChip } from "../shared/cards.tsx";
import { Example, HintNote, Note, Paragraph, PlanNote, WhyNotNote } from "../shared/coach.tsx";
import { Button, Headings } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { Felt } from "../shared/felt.tsx";
import { useDraft } from "../shared/forms.tsx";
import { TricksSoFar, WhatYouKnow } from "../shared/knowledge.tsx";
import { ShareButton } from "../shared/share.tsx";
import type { Advice, Answer, Props } from "./contract.ts";

const FIRST_PASSES = 10;
const BARS = [
  ["cost", "Costs"],
  ["danger", "Dangers"],
] as const;

function Prices({ advice, onPick }: { advice: Advice; onPick: (cards: string[]) => void }) {
  const { headings, prices, legend } = advice;
  const [showsAll, setShowsAll] = useState(prices.length <= 13);
  return (
    <div class="ht-stack">
      <table class="ht-grid ht-prices">
        <caption class="ht-muted">{legend}</caption>
        <Headings of={["Choice", "Cost", ...headings]} />
        <tbody>
          {(showsAll ? prices : prices.slice(0, FIRST_PASSES)).map((price) => (
            <tr>
              <th scope="row">
                <Button quiet onClick={() => onPick(price.cards)}>
                  {price.cards.map((card) => (
                    <CardChip code={card} />
                  ))}
                </Button>
              </th>
              <td>
                <span class={`ht-chip ${price.is_good ? "ht-good" : "ht-bad"}`}>{price.cost}</span>
              </td>
              {price.chances.map((chance) => (
                <td>{chance}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {prices.length > 13 && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${prices.length}`}
        </Button>
      )}
    </div>
  );
}

export function AnswerView({ answer, send, child }: { answer: Answer } & Omit<Props, "snapshot">) {
  const { code, felt, about, advice, knowledge, tricks } = answer;
  const [picked, pick] = useDraft(advice?.picked ?? [], (cards) => send({ do: "Compare", cards }));
  const comparison = useRef<HTMLDivElement>(null);
  const kind = advice?.bars?.kind;
  function pickFromTable(cards: string[]): void {
    pick(cards);
    comparison.current?.scrollIntoView({ block: "center" });
  }
  return (
    <div class="ht-stack">
      <div class="ht-ask-beside">
        <div class="ht-stack">
          <Felt
            felt={felt}
            picked={picked}
            hinted={advice?.hint.cards}
            usual={advice?.hint.usual}
            culprit={advice?.why_not?.culprit}
            bars={advice?.bars}
            onPick={pick}
            onChoose={() => pick([])}
          />
          {advice && (
            <div class="ht-ask-bars">
              {BARS.map(([each, words]) => (
                <Button
                  aria-pressed={each === kind}
                  onClick={() => send({ do: "ShowBars", kind: each === kind ? null : each })}
                >
                  {words}
                </Button>
              ))}
              <Paragraph muted text={advice.bars?.legend ?? ""} />
            </div>
          )}
        </div>
        <div class="ht-stack ht-ask-start" tabIndex={-1}>
          {advice ? (
            <>
              <HintNote hint={advice.hint} />
              <div ref={comparison} role="status">
                {advice.why_not ? (
                  <WhyNotNote
                    whyNot={advice.why_not}
                    onShow={() => send({ do: "ShowMe", is_open: true })}
                  />
                ) : (
                  <Paragraph muted text={advice.invitation} />
                )}
              </div>
              <PlanNote plan={advice.plan} />
            </>
          ) : (
            <Note tone="hint" title="Not your turn yet">
              <p>A friend is to move, so there is nothing to choose. Play on to see what comes.</p>
            </Note>
          )}
          <Paragraph muted text={about} />
        </div>
      </div>
      <div class="ht-row ht-ask-actions">
        <Button primary onClick={() => send({ do: "PlayOn" })}>
          Play on from here
        </Button>
        <Button onClick={() => send({ do: "Edit" })}>Change the position</Button>
        <ShareButton label="Share this position" code={code} />
        {child("authoring")}
      </div>
      <div class="ht-ask-beside">
        {advice && <Prices advice={advice} onPick={pickFromTable} />}
        {knowledge && (
          <div class="ht-stack">
            <details>
              <summary>What you know</summary>
              <WhatYouKnow knowledge={knowledge} />
            </details>
            <details>
              <summary>The tricks so far</summary>
              <TricksSoFar tricks={tricks} />
            </details>
          </div>
        )}
      </div>
      {advice?.example && (
        <Dialog wide title="Show me" onClose={() => send({ do: "ShowMe", is_open: false })}>
          <Example example={advice.example} />
        </Dialog>
      )}
    </div>
  );
}
