// The progress page: points lost in play, where they go, and accuracy by theme.
import { chart } from "./chart.js";
import { fill, h, plural } from "./dom.js";
import { progressFile } from "./progress-file.js";
import "./progress.css";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const day = ({ at }) => dates.format(at * 1000);
const ends = (runs) => [day(runs[0]), day(runs.at(-1))];
const percent = (share) => Math.round(100 * share);
const link = (href, words, kind = "") => h("a", { class: `ht-button ${kind}`, href }, words);
const muted = (...words) => h("p", { class: "ht-muted" }, words);
const section = (title, ...body) =>
  h("section", { class: "ht-panel ht-stack" }, h("h2", { class: "ht-title" }, title), body);

function figures({ hands, lessons: [done, all], lostLately }) {
  const figure = (value, words) => h("p", { class: "ht-panel" }, h("b", value), h("small", words));
  return h("div", { class: "ht-progress-figures" },
    figure(`${done} of ${all}`, "lessons done"),
    figure(hands.toLocaleString("en-GB"), hands === 1 ? "hand played" : "hands played"),
    figure(lostLately?.toFixed(1) ?? "–", "points lost a hand, lately"));
}

function worstLeak({ name, points, missed, choices, title, lesson, theme, hasDrills }) {
  return h("section", { class: "ht-panel ht-hint ht-stack" },
    h("h2", { class: "ht-title" }, `Your worst leak: ${name}`),
    h("p", `It costs you ${points.toFixed(1)} points a hand. You gave points away in ${missed} of ${plural(choices, "such choice")}.`),
    h("div", { class: "ht-row" },
      link(lesson, `Lesson: ${title}`, "ht-primary"),
      hasDrills && link(`today.ipynb?theme=${theme}`, "Drill it")));
}

function pointsLost({ lost }) {
  const title = "Points lost a hand";
  if (!lost.length) {
    return section(title,
      muted("Play a hand without hints, and see here how many points your choices gave away."),
      h("p", link("practice.ipynb", "Play a hand")));
  }
  const notes = lost.map((run) => `${run.mean.toFixed(1)} (${plural(run.size, "hand")}, ${day(run)})`);
  const label = `Points lost a hand: ${notes[0]} at first, and ${notes.at(-1)} now.`;
  return section(title,
    chart([{ values: lost.map((run) => run.mean), notes }], { label, ends: ends(lost), top: 4, height: 230 }),
    muted("Lower is better. This is what your choices gave away, whatever the luck of the cards. "
      + "Hinted moves are left out, and no one choice counts for more than 5."));
}

function byTechnique({ leaks, recentHands }) {
  const row = ({ name, points, lesson }) => h("li",
    h("a", { href: lesson }, name),
    h("b", points.toFixed(2)),
    h("span", { style: { width: `${percent(points / leaks[0].points)}%` } }));
  return section("Where the points go",
    leaks.length > 0 && h("ul", { class: "ht-progress-bars" }, leaks.map(row)),
    muted(leaks.length ? "Points lost a hand, by the technique that was called for, " : "You gave nothing away ",
      recentHands === 1 ? "in your last hand." : `over your last ${recentHands} hands.`));
}

function themeCard({ theme, title, lesson, hasDrills, runs, lately }) {
  const notes = runs.map((run) => `${percent(run.mean)}% (${plural(run.size, "answer")}, ${day(run)})`);
  const label = `${title}: ${notes[0]} at first, and ${notes.at(-1)} now.`;
  const line = { values: runs.map((run) => percent(run.mean)), notes };
  return h("li",
    h("div", { class: "ht-row" },
      h("h3", h("a", { href: lesson }, title)),
      hasDrills && h("a", { href: `today.ipynb?theme=${theme}`, "aria-label": `Drill: ${title}` }, "Drill")),
    h("p", h("b", `${percent(lately.mean)}%`), h("small", { class: "ht-muted" }, ` of your last ${plural(lately.size, "answer")}`)),
    chart([line], { label, ends: ends(runs), ticks: [0, 50, 100], unit: "%", height: 70 }));
}

function accuracy({ themes }) {
  return section("Accuracy by theme", themes.length
    ? [
      muted("Exercises and drills that you got right at the first try, without a nudge."),
      h("ul", { class: "ht-progress-themes" }, themes.map(themeCard)),
    ]
    : [
      muted("Answer a few exercises, and each theme gets a chart here."),
      h("p", link("01-first-hand.ipynb", "Start lesson 1")),
    ]);
}

export default function mount(root, { emit }) {
  let limit;
  const charts = h("div", { class: "ht-stack" });
  root.append(h("div", { class: "ht-stack ht-progress" }, charts, progressFile(emit, () => limit)));

  return (state) => {
    limit = state.limit;
    fill(charts,
      state.problem && h("p", { class: "ht-panel ht-bad" }, state.problem),
      figures(state),
      state.leaks.length > 0 && worstLeak(state.leaks[0]),
      h("div", { class: "ht-progress-pair" }, pointsLost(state), state.recentHands > 0 && byTechnique(state)),
      accuracy(state));
  };
}
