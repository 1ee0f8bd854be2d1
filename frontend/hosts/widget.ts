// Carries a page over anywidget.
import type { RenderProps } from "@anywidget/types";
import type { Frame } from "../shared/contract.ts";
import { mount } from "../shared/shell.tsx";

export type Traits = { _frame: Frame; _bundle: string };

export interface Exports {
  show: (props: RenderProps<Traits>) => void;
}

/** A link must not take the window from a notebook, whose edits may be unsaved. */
function openBeside({ target }: Event): void {
  (target as Element).closest('a[href*=".ipynb"]')?.setAttribute("target", "_blank");
}

function show({ model, el, signal }: RenderProps<Traits>): void {
  const ownsWindow = "voila" in document.body.dataset;
  // JupyterLab takes the keys unless the focused element itself says not to.
  el.addEventListener("focusin", ({ target }) => {
    (target as HTMLElement).dataset.lmSuppressShortcuts = "true";
  });
  if (!ownsWindow) el.addEventListener("click", openBeside);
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
