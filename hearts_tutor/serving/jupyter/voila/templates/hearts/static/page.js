// The life of a page: placing its outputs, and saying when they are drawn.
const outputs = [...document.querySelectorAll(".output")];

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

document.addEventListener("DOMContentLoaded", () => {
  placeOutputs();
  watchOutputs();
});
// Voilà calls this while a slow cell runs, to keep proxies from hanging up.
window.voila_heartbeat = () => {};
