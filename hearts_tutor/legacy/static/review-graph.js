// Points lost at each turn, as bars to click through. Updated in place, so the focus survives.
import { fill, h, set } from "./dom.js";

const LEAST_FULL_BAR = 5; // points

export function graph(go) {
  const el = h("div", { class: "ht-graph", role: "group", "aria-label": "Points lost at each turn" });

  function update(bars, current) {
    const hadFocus = el.contains(document.activeElement);
    if (!el.children.length) {
      fill(el, bars.map((_, place) => h("button", { type: "button", onclick: () => go(place) })));
    }
    const full = Math.max(LEAST_FULL_BAR, ...bars.map(({ lost }) => lost));
    bars.forEach(({ title, grade, label, lost }, place) => {
      const name = `${title}: ${label}${lost ? `, ${lost.toFixed(1)} points lost` : ""}`;
      set(el.children[place], {
        "aria-label": name,
        "aria-current": place === current ? "step" : null,
        "data-grade": grade,
        tabindex: place === current ? 0 : -1,
        title: name,
      });
      fill(el.children[place],
        lost > 0 && h("small", lost.toFixed(lost < 9.95 ? 1 : 0)),
        h("i", { style: { "--share": lost / full } }),
        h("span", title.match(/\d+/)?.[0] ?? "Pass"));
    });
    if (hadFocus) el.children[current].focus({ preventScroll: true });
  }

  return { el, update };
}
