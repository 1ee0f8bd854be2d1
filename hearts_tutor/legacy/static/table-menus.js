// The dialog that holds the table's menus. The fields themselves are ipywidgets.
import { button, fill, h, set } from "./dom.js";
import "./table-menus.css";

const TITLES = { settings: "Settings", game: "New game" };

export function menus({ emit, embed }, onToggle) {
  let [shown, opening] = [undefined, false];
  const [title, fields] = [h("h2", { class: "ht-title" }), h("div")];
  const refusal = h("p", { class: "ht-panel ht-bad", role: "alert", hidden: true });
  const deal = button("Deal", dealAfresh, { class: "ht-primary" });
  const close = button("Done", () => dialog.close());
  const dialog = h("dialog", { class: "ht-panel ht-menu", onclose: () => shown && emit("close_menu") },
    title, fields, refusal, h("div", { class: "ht-row" }, deal, close));

  async function open(kind) {
    opening = true;
    onToggle();
    await emit("open_menu", { kind });
    opening = false;
    onToggle();
  }

  async function dealAfresh() {
    const reason = await emit("new_game");
    fill(set(refusal, { hidden: !reason }), reason);
  }

  async function update(menu) {
    if (menu?.id === shown) return;
    shown = menu?.id;
    if (!menu) return dialog.close();
    fill(title, TITLES[menu.kind]);
    fill(close, menu.kind === "game" ? "Cancel" : "Done");
    set(dialog, { "aria-label": TITLES[menu.kind] });
    set(deal, { hidden: menu.kind !== "game" });
    set(refusal, { hidden: true });
    await embed(menu.id, fields);
    if (shown === menu.id) dialog.showModal();
  }

  const buttons = ["game", "settings"].map((kind) =>
    button(TITLES[kind], () => open(kind), { class: "ht-quiet", "aria-haspopup": "dialog" }));
  return { buttons, dialog, update, isOpen: () => opening || Boolean(shown) };
}
