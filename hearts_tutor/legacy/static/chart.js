// A line chart. Places are percentages, so it fits any width and its text keeps its size.
import { h, svg } from "./dom.js";
import "./chart.css";

export const signed = (number) => `${number}`.replace("-", "−");

/** Round numbers that span from `low` to `high` in a few steps. */
function ticksFor(low, high) {
  const sizes = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 2.5 * power, 5 * power]);
  const step = sizes.find((size) => Number.isInteger(size) && high - low <= size * 4) ?? high - low;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);
}

/** Each line is `{values, notes}`, evenly spaced. `ends` label the two ends of the foot. */
export function chart(lines, { label, ends, height = 170, top = 1, ticks, unit = "" }) {
  const values = lines.flatMap((line) => line.values);
  ticks ??= ticksFor(Math.min(0, ...values), Math.max(top, ...values));
  const y = (value) => `${(100 * (ticks.at(-1) - value)) / (ticks.at(-1) - ticks[0])}%`;

  const grid = ticks.map((tick) => [
    svg("line", { class: "ht-chart-rule", x1: 0, x2: "100%", y1: y(tick), y2: y(tick) }),
    svg("text", { x: -8, y: y(tick), dy: "0.35em", "text-anchor": "end" }, signed(tick) + unit),
  ]);

  function draw({ values, notes }, series) {
    const x = (place) => `${values.length > 1 ? (100 * place) / (values.length - 1) : 50}%`;
    return svg("g", { class: `ht-series ht-series-${series}` },
      values.slice(1).map((value, place) =>
        svg("line", { x1: x(place), y1: y(values[place]), x2: x(place + 1), y2: y(value) })),
      values.map((value, place) =>
        svg("circle", { cx: x(place), cy: y(value), r: 3.5 }, svg("title", notes[place]))));
  }

  return h("figure", { class: "ht-chart", role: "img", "aria-label": label },
    svg("svg", { width: "100%", height }, grid, lines.map(draw)),
    h("div", { class: "ht-chart-ends" }, [...new Set(ends)].map((end) => h("span", end))));
}
