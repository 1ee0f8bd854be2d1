// The top of a review: how the hand went, its story, and its costliest moments.
import { CardChip } from "../shared/cards.tsx";
import { Paragraph, ShowMeButton } from "../shared/coach.tsx";
import { Button, Prose } from "../shared/controls.tsx";
import type { Moment, Summary, Turn } from "./contract.ts";

export function GradeChip({ grade, chip }: Turn) {
  return (
    <span class="ht-chip ht-grade" data-grade={grade}>
      {chip}
    </span>
  );
}

export function CardsLine({ words, cards }: { words: string; cards: string[] }) {
  return (
    <span class="ht-cards-line">
      {words}
      {cards.map((code) => (
        <CardChip code={code} />
      ))}
    </span>
  );
}

interface Ways {
  onJump: (place: number) => void;
  onShow: (place: number) => Promise<unknown>;
}

function CostlyMoment({ moment, onJump, onShow }: { moment: Moment } & Ways) {
  const { place, turn, played, advised, why_not } = moment;
  return (
    <li class="ht-panel ht-stack ht-moment" data-grade={turn.grade}>
      <div class="ht-row">
        <b>{turn.title}</b>
        <GradeChip {...turn} />
      </div>
      <div class="ht-row">
        <CardsLine words="You" cards={played} />
        <CardsLine words="Sharp" cards={advised} />
      </div>
      <p>
        <Prose text={why_not.text} terms />{" "}
        {why_not.can_show && <ShowMeButton onShow={() => onShow(place)} />}
      </p>
      <Button aria-label={`See the table: ${turn.title}`} onClick={() => onJump(place)}>
        See the table
      </Button>
    </li>
  );
}

export function HandSummary({ summary, ...ways }: { summary: Summary } & Ways) {
  const { verdict, figures, story, moments } = summary;
  return (
    <div class="ht-stack">
      <h2 class="ht-title ht-verdict">{verdict}</h2>
      <ul class="ht-figures">
        {figures.map(({ name, value, note }) => (
          <li>
            <span>{name}</span> <b>{value}</b> <small class="ht-muted">{note}</small>
          </li>
        ))}
      </ul>
      <h3 class="ht-title">The story of the hand</h3>
      <ol class="ht-story">
        {story.map(({ place, when, text }) => (
          <li>
            <button type="button" onClick={() => ways.onJump(place)}>
              {when}
            </button>
            <Paragraph text={text} />
          </li>
        ))}
      </ol>
      {moments.length > 0 && (
        <>
          <h3 class="ht-title">The costliest {moments.length > 1 ? "moments" : "moment"}</h3>
          <ol class="ht-moments">
            {moments.map((moment) => (
              <CostlyMoment moment={moment} {...ways} />
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
