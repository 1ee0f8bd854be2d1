// The coach's words on one turn, and how its trick ended.
import { CardFace } from "../shared/cards.tsx";
import { HintNote, Paragraph, WhyNotNote } from "../shared/coach.tsx";
import type { Outcome, ShownStep } from "./contract.ts";
import { CardsLine, GradeChip } from "./summary.tsx";

function Ending({ plays, winner, text }: Outcome) {
  return (
    <div class="ht-outcome">
      <ol>
        {plays.map(({ seat, name, card }) => (
          <li data-winning={seat === winner || undefined}>
            <small>{name}</small>
            <CardFace code={card} />
          </li>
        ))}
      </ol>
      <p>{text}</p>
    </div>
  );
}

export function Commentary({ step, onShow }: { step: ShownStep; onShow: () => Promise<unknown> }) {
  const { turn, helped, did, played, remark, why_not, hint, outcome } = step;
  return (
    <>
      <div class="ht-row">
        <h3 class="ht-title">{turn.title}</h3>
        <GradeChip {...turn} />
        {helped && <span class="ht-chip">With help</span>}
      </div>
      <div class="ht-row">
        <CardsLine words={did} cards={played} />
        {hint && (why_not || remark) && <CardsLine words="Sharp" cards={hint.cards} />}
      </div>
      <Paragraph text={remark} muted />
      {why_not && <WhyNotNote whyNot={why_not} onShow={onShow} />}
      {hint && <HintNote hint={hint} />}
      <Ending {...outcome} />
    </>
  );
}
