// One piece of set work: its exercises or deals in turn, and then how it went.
import { Button, Headings } from "../shared/controls.tsx";
import type { PlayedDeal, Props } from "./contract.ts";
import "./work.css";

function Played({ played }: { played: PlayedDeal[] }) {
  return (
    <table class="ht-grid">
      <Headings of={["Deal", "Score", "Points lost"]} />
      <tbody>
        {played.map(({ number, score, lost }) => (
          <tr>
            <th scope="row">{number}</th>
            <td>{score}</td>
            <td>{lost}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Work({ snapshot, send, child }: Props) {
  const { title, about, showing, onward, ending, played } = snapshot;
  if (showing) {
    return (
      <div class="ht-stack ht-work">
        <div class="ht-muted ht-work-about">
          <h1>{title}</h1> {about && `· ${about}`}
        </div>
        {child(showing)}
        {onward && (
          <Button primary class="ht-onward" onClick={() => send({ do: "GoOn" })}>
            {onward}
          </Button>
        )}
      </div>
    );
  }
  return (
    <div class="ht-panel ht-stack ht-work-ending">
      <h1 class="ht-title">{title}</h1>
      <p role="status">{ending}</p>
      {played.length > 0 && <Played played={played} />}
      <div class="ht-row">
        <a class="ht-button ht-primary" href="index.ipynb">
          Back to the home page
        </a>
        {played.length > 0 && (
          <a class="ht-button" href="history.ipynb">
            Go over these hands
          </a>
        )}
      </div>
    </div>
  );
}
