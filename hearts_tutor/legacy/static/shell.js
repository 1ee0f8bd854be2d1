// What every widget shares: the link to Python, the error notice and the screen reader's voice.
import { button, fill, h, prose } from "./dom.js";
import { openLinksInLab } from "./lab-links.js";
import "./tokens.css";
import "./theme.css";

const PATIENCE_MS = { connected: 10_000, cutOff: 1500 };

/** The second half of a double click must not land on a button that the first half put there. */
function ignoreStrayClicks(el) {
  let first = {};
  el.addEventListener("click", (event) => {
    const control = event.target.closest("button");
    const name = control && (control.ariaLabel ?? control.textContent);
    const isSecondHalf = event.detail > 1 && Math.hypot(event.x - first.x, event.y - first.y) < 8;
    if (!isSecondHalf) first = { name, x: event.x, y: event.y };
    else if (control && name !== first.name) event.stopPropagation();
  }, { capture: true });
}

/** Mount one view. `carrier` is any plain model of the same kernel, to watch its health. */
export function show(mount, { model, el, signal, host }, carrier) {
  const root = h("div");
  const notice = h("div", { class: "ht-notice", role: "alert" });
  const voice = h("div", { class: "ht-sr", role: "log", "aria-live": "polite" });
  el.classList.add("ht");
  el.append(root, notice, voice);
  // JupyterLab takes the keys unless the focused element itself says not to.
  el.addEventListener("focusin", ({ target }) => (target.dataset.lmSuppressShortcuts = "true"));
  ignoreStrayClicks(el);
  openLinksInLab(el, model.widget_manager);

  const [waiting, embedded] = [new Map(), new Map()];
  let [noticed, drawn] = ["", "{}"];

  function tell(text, ...extras) {
    if (text === noticed) return;
    noticed = text;
    fill(notice, text && h("div", { class: "ht-panel ht-bad ht-row" }, h("p", {}, prose(text)), extras));
  }

  function sleep() {
    if (!("voila" in document.body.dataset)) {
      tell("This notebook has gone to sleep. Run its cells again to carry on.");
    } else {
      const reload = button("Reload", () => location.reload(), { class: "ht-primary" });
      tell("This page has gone to sleep. Reload to carry on.", reload);
    }
  }

  function emit(name, args = {}) {
    if (!carrier.comm_live) return Promise.resolve(sleep());
    const id = Math.random().toString(36).slice(2);
    const patience = PATIENCE_MS[model.widget_manager.kernel?.connectionStatus] ?? PATIENCE_MS.cutOff;
    return new Promise((resolve) => {
      waiting.set(id, { resolve, timer: setTimeout(sleep, patience) });
      try {
        model.send({ id, name, arguments: args, seen: model.get("_frame").seen });
      } catch {
        resolve(sleep());
      }
    });
  }

  function hear({ id, answer }) {
    const asked = waiting.get(id);
    if (!asked) return;
    waiting.delete(id);
    clearTimeout(asked.timer);
    draw();
    asked.resolve(answer ?? undefined);
  }

  function announce(text) {
    voice.append(h("p", {}, text));
    if (voice.children.length > 8) voice.firstChild.remove();
  }

  /** Wait for this before closing the widget: anywidget reports one closed as it loads. */
  async function embed(id, place) {
    const manager = model.widget_manager;
    const view = await manager.create_view(await manager.get_model(id));
    embedded.get(place)?.remove();
    embedded.set(place, view);
    place.replaceChildren(view.el);
    view.trigger("displayed");
    if (view.model.has("_esm")) await host.getWidget(`anywidget:${id}`);
  }

  function draw() {
    const { snapshot, error } = model.get("_frame");
    const text = JSON.stringify(snapshot);
    tell(error);
    if (text === drawn) return;
    drawn = text;
    try {
      update(snapshot);
    } catch (failure) {
      drawn = "{}";
      tell(`Sorry, this could not be drawn (${failure.message}).`);
      console.error(failure);
    }
  }

  const update = mount(root, { emit, announce, embed, signal });
  const checkHealth = () => carrier.comm_live || sleep();
  model.on("change:_frame", draw);
  model.on("msg:custom", hear);
  carrier.on("comm_live_update", checkHealth);
  signal.addEventListener("abort", () => {
    carrier.off("comm_live_update", checkHealth);
    waiting.forEach(({ timer }) => clearTimeout(timer));
    embedded.forEach((view) => view.remove());
  });
  draw();
  emit("hello", { search: location.search });
}
