// What a careful player would remember: the cards still out, the readings and the tricks so far.
import { CardChip, rankText } from "./cards.tsx";
import type { Knowledge, ShownReading, ShownTrick, ShownTricks } from "./contract.ts";
import { Headings, Prose } from "./controls.tsx";
import "./knowledge.css";

function Readings({ heading, readings }: { heading: string; readings: ShownReading[] }) {
  if (!readings.length) return null;
  return (
    <div>
      <p class="ht-eyebrow">{heading}</p>
      <ul aria-label={heading}>
        {readings.map(({ text, evidence }) => (
          <li>
            <Prose terms text={text} />{" "}
            <small class="ht-muted">
              <Prose terms text={evidence} />
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function CardsOut({ knowledge }: { knowledge: Knowledge }) {
  return (
    <ul class="ht-know-suits" aria-label="Cards that the others still hold">
      {knowledge.suits.map(({ name, symbol, out }) => (
        <li>
          <span role="img" aria-label={name}>
            <Prose text={symbol} />
          </span>
          <b>{out.length} out</b>
          <span>{out.map(rankText).join(" ")}</span>
        </li>
      ))}
    </ul>
  );
}

export function WhatYouKnow({ knowledge }: { knowledge: Knowledge }) {
  return (
    <div class="ht-know">
      <CardsOut knowledge={knowledge} />
      {knowledge.passes.map(({ label, cards, played }) => (
        <p class="ht-know-pass">
          {label}
          {cards.map((card) =>
            played.includes(card) ? (
              <s>
                <CardChip code={card} />
                <span class="ht-sr">(played)</span>
              </s>
            ) : (
              <CardChip code={card} />
            ),
          )}
        </p>
      ))}
      <Readings heading="Certain" readings={knowledge.certain} />
      <Readings heading="Likely" readings={knowledge.likely} />
    </div>
  );
}

function TrickRow({ trick, number }: { trick: ShownTrick; number: number }) {
  const { plays, winner, points } = trick;
  const cells = [...plays]
    .sort((one, other) => one.seat - other.seat)
    .map(({ seat, card }) => {
      const roles = [seat === plays[0]?.seat && "led", seat === winner && "won"].filter(Boolean);
      return (
        <td class={roles.map((role) => `ht-${role}`).join(" ")}>
          <CardChip code={card} />
          <span class="ht-sr">{roles.join(" and ")}</span>
        </td>
      );
    });
  return (
    <tr>
      <th scope="row">{number}</th>
      {cells}
      <td>{points || ""}</td>
    </tr>
  );
}

export function TricksSoFar({ tricks: { names, tricks } }: { tricks: ShownTricks }) {
  if (!tricks.length) return <p class="ht-muted">No trick has been played yet.</p>;
  return (
    <table class="ht-grid ht-tricks">
      <caption>▸ marks the card led. The winner is ringed.</caption>
      <Headings of={["Trick", ...names, "Points"]} />
      <tbody>
        {tricks.map((trick, place) => (
          <TrickRow trick={trick} number={place + 1} />
        ))}
      </tbody>
    </table>
  );
}
