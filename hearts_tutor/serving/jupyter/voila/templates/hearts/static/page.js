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

/**
 * ipywidgets looks for a widget for two seconds, and gives up for good if it came during the last
 * pause, as on a slow phone. While it believes that widgets are still coming, it tries again.
 */
function retryLateWidgets() {
  let triesLeft = 12;
  const timer = setInterval(() => {
    const manager = window.jupyterapp?.widgetManager;
    if (!manager) return;
    delete manager.restoredStatus;
    if ("ready" in document.documentElement.dataset || !triesLeft) return clearInterval(timer);
    const haveCome = manager.restoredStatus;
    Object.defineProperty(manager, "restoredStatus", { value: false, configurable: true });
    if (haveCome && triesLeft--) manager.restored.emit();
  }, 250);
}

document.addEventListener("DOMContentLoaded", () => {
  placeOutputs();
  watchOutputs();
  retryLateWidgets();
});
// Voilà calls this while a slow cell runs, to keep proxies from hanging up.
window.voila_heartbeat = () => {};
