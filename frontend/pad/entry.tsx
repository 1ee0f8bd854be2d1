// Entering one hand: each player's hearts, who took the cards that score, and how a moon counts.
import { useId } from "preact/hooks";
import { cardText } from "../shared/cards.tsx";
import { signed } from "../shared/chart.tsx";
import { Button, Prose } from "../shared/controls.tsx";
import { useDraft } from "../shared/forms.tsx";
import type { Briefing, EntryForm, Moon, PlayerEntry, Props } from "./contract.ts";

const HEARTS = 13;

interface EntryProps {
  entry: EntryForm;
  send: Props["send"];
}

function NextDeal({ before, dealer, deals, passing, after }: Briefing) {
  return (
    <p>
      <Prose text={before} />
      <bdi class="ht-pad-strong">{dealer}</bdi> {deals} <b>{passing}</b> {after}
    </p>
  );
}

function Row({ entry, send, seat, player }: EntryProps & { seat: PlayerEntry; player: number }) {
  const [{ form, prizes, rest_label }, { name, rest }] = [entry, seat];
  const [hearts, count] = useDraft(seat.hearts, (hearts) =>
    send({ do: "Count", form, player, hearts }),
  );
  const step = (by: number) => () =>
    count(`${Math.min(Math.max((Number.parseInt(hearts, 10) || 0) + by, 0), HEARTS)}`);
  return (
    <li>
      <span class="ht-pad-name">
        <bdi>{name}</bdi>
        <Button
          quiet
          class="ht-pad-rest"
          idle={rest === null}
          aria-label={`${rest_label} for ${name}`}
          onClick={() => count(`${rest}`)}
        >
          {rest_label}
        </Button>
      </span>
      <Button class="ht-pad-step" aria-label={`One heart fewer for ${name}`} onClick={step(-1)}>
        −
      </Button>
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        maxLength={3}
        class={`ht-pad-count ${seat.is_entered || hearts !== seat.hearts ? "" : "ht-pad-unset"}`}
        aria-label={`Hearts for ${name}`}
        value={hearts}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => count(event.currentTarget.value)}
      />
      <Button class="ht-pad-step" aria-label={`One more heart for ${name}`} onClick={step(1)}>
        +
      </Button>
      {prizes.map(({ prize, card, taker }) => (
        <Button
          class="ht-pad-card"
          aria-label={`${name} took the ${cardText(card)}`}
          aria-pressed={taker === player}
          onClick={() => send({ do: "Take", form, prize, player })}
        >
          <Prose text={cardText(card)} />
        </Button>
      ))}
    </li>
  );
}

function MoonPanel({ entry: { form, players }, moon, send }: EntryProps & { moon: Moon }) {
  const group = useId();
  const [chosen, choose] = useDraft(moon.chosen, (moon) => send({ do: "ChooseMoon", form, moon }));
  const ways = moon.ways.map((way) => {
    const outcome = (
      <span>
        <b>{way.words}</b>{" "}
        <small>
          {way.totals.map((total, player) => (
            <span>
              <bdi>{players[player]?.name}</bdi> {signed(total)}{" "}
            </span>
          ))}
        </small>
        <small>{way.ending}</small>
      </span>
    );
    if (moon.ways.length === 1) return <p>{outcome}</p>;
    return (
      <label class="ht-panel">
        <input
          type="radio"
          name={group}
          checked={way.moon === chosen}
          onChange={() => choose(way.moon)}
        />
        {outcome}
      </label>
    );
  });
  return (
    <div class="ht-panel ht-hint ht-stack">
      <p class="ht-title">
        <bdi>{moon.shooter}</bdi> shot the moon!
      </p>
      {ways}
    </div>
  );
}

export function Entry({ entry, send }: EntryProps) {
  const { form, title, briefing, players, left, status, moon } = entry;
  return (
    <div class="ht-panel ht-stack">
      <div>
        <h2 class="ht-title" tabIndex={-1}>
          {title}
        </h2>
        {briefing && <NextDeal {...briefing} />}
      </div>
      <div class="ht-pad-entry" data-prizes={entry.prizes.length}>
        <p class="ht-pad-left">
          <span aria-hidden="true">
            {Array.from({ length: HEARTS }, (_, place) => (
              <span class={place < left ? "" : "ht-pad-placed"}>♥</span>
            ))}
          </span>
          <b role="status" class={left < 0 ? "ht-pad-over" : ""}>
            {status}
          </b>
        </p>
        <ul>
          {players.map((seat, player) => (
            <Row key={`${form} ${player}`} entry={entry} send={send} seat={seat} player={player} />
          ))}
        </ul>
        <div class="ht-pad-moon" aria-live="polite">
          {moon && <MoonPanel entry={entry} moon={moon} send={send} />}
        </div>
      </div>
      <div class="ht-row ht-pad-actions">
        <Button primary onClick={() => send({ do: "SaveHand", form })}>
          Save hand
        </Button>
        {!briefing && (
          <>
            <Button onClick={() => send({ do: "Cancel" })}>Cancel</Button>
            <Button onClick={() => send({ do: "RemoveHand", form })}>Remove hand</Button>
          </>
        )}
      </div>
    </div>
  );
}
