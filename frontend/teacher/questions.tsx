// The questions that most of the class got wrong, and one of them on the projector.
import type { ComponentChildren } from "preact";
import { Button } from "../shared/controls.tsx";
import type { Projection as Projected, Questions as Shown } from "./contract.ts";
import { Asked, Meter, type Sending, Stage } from "./parts.tsx";

export function Questions({ missed, send }: Shown & Sending) {
  if (!missed.length) {
    return (
      <p class="ht-panel ht-class-empty">
        Nobody has got an exercise wrong yet. The ones that most of the class miss will come here.
      </p>
    );
  }
  return (
    <ol class="ht-stack ht-class-list">
      {missed.map(({ question, share, tally }) => (
        <li class="ht-panel ht-row ht-class-item">
          <Asked {...question} />
          <Meter share={share} words={tally} bad />
          <Button
            disabled={!question.id}
            onClick={() => send({ do: "Go", tab: "questions", id: question.id })}
          >
            Show the class
          </Button>
        </li>
      ))}
    </ol>
  );
}

type ProjectionProps = Projected & Sending & { exercise: ComponentChildren };

export function Projection({ caption, following, exercise, send }: ProjectionProps) {
  const go = (id: string) => send({ do: "Go", tab: "questions", id });
  const next = following && <Button onClick={() => go(following)}>Next question</Button>;
  return (
    <Stage back="Questions" onBack={() => go("")} caption={caption} more={next}>
      {exercise}
    </Stage>
  );
}
