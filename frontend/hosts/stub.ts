// The only script that each widget carries. The rest comes once for each kernel, in widget.ts.
import type { RenderProps } from "@anywidget/types";
import type { Exports, Traits } from "./widget.ts";

// anywidget needs this, and Safari has it only from 17.4.
AbortSignal.any ??= (signals) => {
  const any = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) any.abort();
    signal.addEventListener("abort", () => any.abort());
  }
  return any.signal;
};

export default {
  async render(props: RenderProps<Traits>): Promise<void> {
    const bundle = await props.host.getWidget<Exports>(props.model.get("_bundle"));
    if (!props.signal.aborted) bundle.exports.show(props);
  },
};
