// Outputs arrive after the prose. Put each in its place, and say when all are drawn.
const outputs = [...document.querySelectorAll(".output")];

function placeOutputs() {
  for (const made of document.querySelectorAll("template[data-for]")) {
    document.getElementById(made.dataset.for).append(made.content);
    made.remove();
  }
}

function isDrawn(output) {
  return [...output.children].every((part) => part.offsetHeight > 0 && !isLoading(part));
}

function isLoading(part) {
  return part.querySelector(".jp-OutputArea-output")?.textContent === "Loading widget...";
}

function watchOutputs() {
  const watcher = new ResizeObserver(review);
  function review() {
    for (const output of outputs) output.ariaBusy = isDrawn(output) ? null : "true";
    if (outputs.every((output) => !output.ariaBusy)) {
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
