// In JupyterLab, a widget's link to a notebook opens it in a tab, instead of reloading the whole Lab.
// The Lab keeps the current notebook's path in the address, and runs commands named by a link.
function openInLab({ target }) {
  const link = target.closest?.('.ht a[href$=".ipynb"]');
  const path = link?.pathname.match(/\/(?:lab|doc)\/(?:workspaces\/[^/]+\/)?tree\/(.+)/)?.[1];
  if (!path || "voila" in document.body.dataset) return;
  link.dataset.commandlinkerCommand = "docmanager:open";
  link.dataset.commandlinkerArgs = JSON.stringify({ path: decodeURIComponent(path) });
}

document.addEventListener("click", openInLab, { capture: true });
