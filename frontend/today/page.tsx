// A round of practice. Each question is an exercise page, shown inside this one.
import { useRef } from "preact/hooks";
import { Paragraph } from "../shared/coach.tsx";
import { Button, InlineButton } from "../shared/controls.tsx";
import { Onward, useTrail } from "../shared/trail.tsx";
import type { Props } from "./contract.ts";
import "./quiz.css";
import "./today.css";

export default function Today({ snapshot, send, child }: Props) {
  const { trail, question, ending, theme, themes, first_lesson } = snapshot;
  const choice = useRef<HTMLDivElement>(null);
  function showThemes(): void {
    choice.current?.querySelector("button")?.focus({ preventScroll: true });
    choice.current?.scrollIntoView();
  }
  const [head, arrive] = useTrail(
    trail,
    Boolean(question?.solved),
    question && (
      <p>
        <a href={question.theme.lesson} title="Open the lesson">
          {question.theme.title}
        </a>
        <span class="ht-muted"> · {question.why} · </span>
        <InlineButton onClick={showThemes}>Other themes</InlineButton>
      </p>
    ),
  );
  return (
    <div class="ht-stack ht-quiz">
      {first_lesson && (
        <p class="ht-quiz-note">
          New to Hearts? <a href={first_lesson}>Play your first hand</a>.
        </p>
      )}
      {head}
      {question && (
        <>
          <Paragraph muted text={question.forewarning} />
          <div key={`${theme} ${trail.number}`} class="ht-quiz-question">
            {child("question")}
          </div>
          <Onward urged={question.solved} onClick={() => arrive(send({ do: "GoOn" }))}>
            {question.onward}
          </Onward>
        </>
      )}
      {ending && (
        <div class="ht-panel ht-stack">
          <p class="ht-title">{ending.score}</p>
          <p>{ending.words}</p>
          <div class="ht-row">
            <Button primary onClick={() => arrive(send({ do: "Again" }))}>
              Another round
            </Button>
            <a class="ht-button" href="practice.ipynb">
              Play a hand
            </a>
            <a class="ht-button" href="progress.ipynb">
              Your progress
            </a>
          </div>
        </div>
      )}
      <div ref={choice} class="ht-stack ht-today-themes">
        <h2 class="ht-title">Choose what to drill</h2>
        <div class="ht-row">
          {[{ id: null, title: "Today’s mix" }, ...themes].map(({ id, title }) => (
            <Button
              aria-pressed={id === theme}
              onClick={() => arrive(send({ do: "Choose", theme: id }))}
            >
              {title}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}
