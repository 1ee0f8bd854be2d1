// The life of a page: placing its outputs, and saying when they are drawn.
const outputs = [...document.querySelectorAll(".output")];

/** Set "Q♠" and "10♥" in the prose as they look on a card. */
function colourCards(prose) {
  const walker = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((text) => !text.parentElement.closest("code, svg, style"))) {
    const parts = text.data.split(/((?:\b(?:10|[2-9JQKA]))?[♣♦♠♥])/);
    text.replaceWith(...parts.map((part, index) => (index % 2 ? cardName(part) : part)));
  }
}

function cardName(textContent) {
  const className = /[♦♥]/.test(textContent) ? "card-name red" : "card-name";
  return Object.assign(document.createElement("span"), { className, textContent });
}

/** Outputs arrive after the prose. Each goes to its place before Voilà draws it. */
function placeOutputs() {
  for (const made of document.querySelectorAll("template[data-for]")) {
    document.getElementById(made.dataset.for).append(made.content);
    made.remove();
  }
}

function isDrawn(part) {
  return part.offsetHeight > 0 && part.textContent.trim() !== "Loading widget...";
}

function watchOutputs() {
  const watcher = new ResizeObserver(() => requestAnimationFrame(review));
  function review() {
    for (const output of outputs) {
      if ([...output.children].every(isDrawn)) output.removeAttribute("aria-busy");
    }
    if (outputs.every((output) => [...output.children].every(isDrawn))) {
      document.documentElement.dataset.ready = "";
      watcher.disconnect();
    }
  }
  document.querySelectorAll(".output > *").forEach((part) => watcher.observe(part));
  review();
}

document.querySelectorAll(".prose").forEach(colourCards);
document.addEventListener("DOMContentLoaded", () => {
  placeOutputs();
  watchOutputs();
});
// Voilà calls this while a slow cell runs, to keep proxies from hanging up.
window.voila_heartbeat = () => {};
