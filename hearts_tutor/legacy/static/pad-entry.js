// Entering one hand. The entries stay here until they are saved, so a refusal loses nothing.
import { signed } from "./chart.js";
import { button, cardName, cardText, fill, h, plural, prose, set } from "./dom.js";

const HEARTS = 13;
const MOONS = { others: "26 to everyone else", shooter: "26 off the shooter" };
const sum = (counts) => counts.reduce((total, count) => total + (count ?? 0), 0);

/** Counts not yet entered are null. Once all before it are in, the last takes what is left. */
function filledIn(entered) {
  const open = [...entered.keys()].filter((player) => entered[player] === null);
  const last = entered.length - 1;
  const isLastToGo = open.length === 1 || (open.at(-1) === last && !open.includes(last - 1));
  const rest = Math.max(HEARTS - sum(entered), 0);
  return entered.map((count, player) => count ?? (isLastToGo && player === open.at(-1) ? rest : 0));
}

function outcome({ moon, totals, winners }, names, suggested) {
  return [
    h("b", MOONS[moon], moon === suggested && " (suggested)"),
    h("small", names.map((name, player) => h("span", h("bdi", name), ` ${signed(totals[player])}`))),
    winners.length > 0 && h("small", `The game ends, won by ${winners.join(" and ")}.`),
  ];
}

/** `at` is the hand to correct, or null for a new one. */
export function entryForm({ names, hands, bonusCard }, at, emit) {
  const entered = hands[at]?.hearts.slice() ?? names.map(() => null);
  const choices = { queen: hands[at]?.queen ?? null, bonus: hands[at]?.bonus ?? null };
  const cards = Object.entries({ queen: "QS", bonus: bonusCard }).filter(([, code]) => code);
  let moon = hands[at]?.moon ?? null;
  const read = () => ({ hearts: filledIn(entered), ...choices, moon });

  function count(player, hearts) {
    entered[player] = Math.min(Math.max(Math.round(hearts) || 0, 0), HEARTS);
    draw();
  }

  function row(name, player) {
    const add = (more) => () => count(player, read().hearts[player] + more);
    const rest = button("", () => add(HEARTS - sum(read().hearts))(), { class: "ht-quiet ht-pad-rest" });
    const input = h("input", {
      type: "number", inputmode: "numeric", min: 0, max: HEARTS, "aria-label": `Hearts for ${name}`,
      onfocus: () => input.select(),
      oninput: () => count(player, input.valueAsNumber),
    });
    const takers = cards.map(([card, code]) => {
      function take() {
        choices[card] = player;
        draw();
      }
      const attributes = { class: "ht-pad-card", "aria-label": `${name} took the ${cardName(code)}` };
      return button(h("span", prose(cardText(code))), take, attributes);
    });
    const el = h("li",
      h("span", { class: "ht-pad-name" }, h("bdi", name), rest),
      button("−", add(-1), { class: "ht-pad-step", "aria-label": `One heart fewer for ${name}` }),
      input,
      button("+", add(1), { class: "ht-pad-step", "aria-label": `One more heart for ${name}` }),
      takers);

    function update(hearts, left) {
      input.value = hearts[player];
      input.classList.toggle("ht-pad-unset", entered[player] === null);
      const words = left === HEARTS ? "All 13" : "The rest";
      fill(set(rest, { "aria-label": `${words} for ${name}`, "aria-disabled": left <= 0 }), words);
      cards.forEach(([card], place) => set(takers[place], { "aria-pressed": choices[card] === player }));
    }
    return { el, update };
  }

  const rows = names.map(row);
  const pips = Array.from({ length: HEARTS }, () => h("span", "♥"));
  const status = h("b", { role: "status" });
  const moonPanel = h("div", { class: "ht-pad-moon", "aria-live": "polite" });

  function draw() {
    const { hearts } = read();
    const left = HEARTS - sum(hearts);
    rows.forEach(({ update }) => update(hearts, left));
    pips.forEach((pip, place) => pip.classList.toggle("ht-pad-placed", place >= left));
    fill(status, left > 0 ? `${plural(left, "heart")} left` : left ? `${-left} too many` : "All placed");
    status.classList.toggle("ht-pad-over", left < 0);
    fill(moonPanel);
    if (hearts.includes(HEARTS)) lookForMoon();
  }

  async function lookForMoon() {
    const asked = JSON.stringify(read());
    const found = await emit("preview", { hand: { ...read(), moon: null }, at });
    if (!found || asked !== JSON.stringify(read())) return;
    const { shooter, suggested, outcomes } = found;
    const group = `moon-${Math.random()}`;
    const option = (each) => h("label", { class: "ht-panel" },
      h("input", {
        type: "radio", name: group, checked: each.moon === (moon ?? suggested),
        onchange: () => (moon = each.moon),
      }),
      h("span", outcome(each, names, suggested)));
    fill(moonPanel, h("div", { class: "ht-panel ht-hint ht-stack" },
      h("p", { class: "ht-title" }, h("bdi", shooter), " shot the moon!"),
      suggested ? outcomes.map(option) : h("p", outcome(outcomes[0], names))));
  }

  draw();
  const el = h("div", { class: "ht-pad-entry" },
    h("p", { class: "ht-pad-left" }, h("span", { "aria-hidden": true }, pips), status),
    h("ul", rows.map((each) => each.el)),
    moonPanel);
  return { el, read };
}
