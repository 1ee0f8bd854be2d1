// The score pad: one panel for what to do next, above the scores and the stored games.
import { useRef } from "preact/hooks";
import { Button, Prose } from "../shared/controls.tsx";
import { useAfterActing } from "../shared/page.ts";
import type { Props } from "./contract.ts";
import { Entry } from "./entry.tsx";
import { GameList, Ranking, Scores } from "./scores.tsx";
import { SetupForm } from "./setup.tsx";
import "./pad.css";

export default function Pad({ snapshot, send: post }: Props) {
  const { setup, entry, game, done, games, has_older, deleted } = snapshot;
  const top = useRef<HTMLDivElement>(null);

  // The panel may be far above the button that changed it.
  const send = useAfterActing(post, [Boolean(setup), entry?.form, game?.verdict], () => {
    top.current?.querySelector("h2")?.focus({ preventScroll: true });
    top.current?.scrollIntoView({ block: "nearest" });
  });

  return (
    <div class="ht-stack ht-pad">
      <div ref={top}>
        <div role="status">
          {done && (
            <div class="ht-row ht-good ht-pad-done">
              <p>{done}</p>
              <Button quiet onClick={() => send({ do: "Undo" })}>
                {snapshot.undo_label}
              </Button>
            </div>
          )}
        </div>
        {setup && <SetupForm setup={setup} send={send} />}
        {entry && <Entry entry={entry} send={send} />}
        {game && !entry && (
          <div class="ht-panel ht-stack">
            <h2 class="ht-title" tabIndex={-1}>
              {game.verdict}
            </h2>
            <Ranking {...game} />
            <div class="ht-row ht-pad-actions">
              <Button primary onClick={() => send({ do: "Rematch" })}>
                Rematch
              </Button>
            </div>
          </div>
        )}
      </div>
      {game && (
        <>
          {game.hands.length > 0 && (
            <Scores game={game} onCorrect={(at) => send({ do: "Correct", at })} />
          )}
          <p class="ht-muted">
            <Prose text={game.rules} />
          </p>
          <div class="ht-pad-tools">
            <Button onClick={() => send({ do: "NewGame" })}>New game</Button>
            <Button onClick={() => send({ do: "DownloadCsv" })}>Download CSV</Button>
            <Button onClick={() => send({ do: "DeleteGame" })}>Delete game</Button>
          </div>
        </>
      )}
      {games.length > 0 && (
        <>
          <h2 class="ht-title">Your games</h2>
          <GameList games={games} onOpen={(id) => send({ do: "OpenGame", id })} />
        </>
      )}
      {has_older && <Button onClick={() => send({ do: "ListOlder" })}>Show older games</Button>}
      {deleted.length > 0 && (
        <details>
          <summary>Deleted games: tap one to bring it back</summary>
          <GameList games={deleted} onOpen={(id) => send({ do: "OpenGame", id })} />
        </details>
      )}
    </div>
  );
}
