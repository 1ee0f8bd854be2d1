// Carries a page over anywidget.
import type { RenderProps } from "@anywidget/types";
import type { Frame } from "../shared/contract.ts";
import { mount } from "../shared/shell.tsx";

export type Traits = { _frame: Frame; _bundle: string };

export interface Exports {
  show: (props: RenderProps<Traits>) => void;
}

/** Has JupyterLab open a notebook's link in a tab, as it does Markdown's, and not reload itself. */
function linkInLab({ target }: Event): void {
  const link = (target as Element).closest<HTMLAnchorElement>('a[href*=".ipynb"]');
  const path = link?.pathname.match(/\/tree\/(.+)/)?.[1];
  if (!link || !path) return;
  link.dataset.commandlinkerCommand = "docmanager:open";
  link.dataset.commandlinkerArgs = JSON.stringify({ path: decodeURIComponent(path) });
}

function show({ model, el, signal }: RenderProps<Traits>): void {
  const ownsWindow = "voila" in document.body.dataset;
  // JupyterLab takes the keys unless the focused element itself says not to.
  el.addEventListener("focusin", ({ target }) => {
    (target as HTMLElement).dataset.lmSuppressShortcuts = "true";
  });
  if (!ownsWindow) el.addEventListener("click", linkInLab);
  mount(
    el,
    {
      ownsWindow,
      frame: () => model.get("_frame"),
      onFrame: (listener) => model.on("change:_frame", listener),
      post: (message) => model.send(message),
    },
    signal,
  );
}

export default { initialize: (): Exports => ({ show }) };
