// The placement: ten questions, and then the lesson to start at.
import { Button } from "../shared/controls.tsx";
import { Onward, useTrail } from "../shared/trail.tsx";
import type { Props } from "./contract.ts";
import "../today/quiz.css";
import "./placement.css";

export default function Placement({ snapshot, send, child }: Props) {
  const { trail, onward, is_marked, placed } = snapshot;
  const [head, arrive] = useTrail(trail, is_marked);
  return (
    <div class="ht-stack ht-quiz ht-placement">
      {trail.number === 0 && (
        <p class="ht-muted ht-quiz-note">Ten questions show where you should start.</p>
      )}
      {head}
      {placed ? (
        <div class="ht-panel ht-stack">
          <h3>{placed.title}</h3>
          <p>{placed.words}</p>
          {placed.also.length > 0 && (
            <p>
              Also worth a look:{" "}
              {placed.also.map(({ text, href }, place) => (
                <>
                  {place > 0 && ", "}
                  <a href={href}>{text}</a>
                </>
              ))}
              .
            </p>
          )}
          <div class="ht-row">
            <a class="ht-button ht-primary" href={placed.start.href}>
              {placed.start.text}
            </a>
            <Button quiet onClick={() => arrive(send({ do: "Again" }))}>
              Take it again
            </Button>
          </div>
        </div>
      ) : (
        <>
          <div key={trail.number}>{child("question")}</div>
          <Onward urged={is_marked} onClick={() => arrive(send({ do: "GoOn" }))}>
            {onward}
          </Onward>
        </>
      )}
    </div>
  );
}
