// Shows another widget in place of a page, with a way back.
import { button, fill, h, set } from "./dom.js";
import "./host.css";

/** Adds the guest's place after `page`. Returns the function that takes `guest_snapshot()`. */
export function host(page, backLabel, { emit, embed }) {
  const [note, place] = [h("p", { class: "ht-muted" }), h("div")];
  const back = button(`← ${backLabel}`, () => Promise.allSettled([loading]).then(() => emit("dismiss")));
  const room = h("div", { class: "ht-stack ht-guest", hidden: true },
    h("div", { class: "ht-row" }, back, note), place);
  page.after(room);
  let shown, opener, loading;

  return (guest) => {
    if (guest?.id === shown) return;
    shown = guest?.id;
    const hadFocus = page.parentNode.contains(document.activeElement);
    if (guest) opener = document.activeElement;
    set(page, { hidden: Boolean(guest) });
    set(room, { hidden: !guest });
    fill(note, guest?.note);
    fill(place);
    if (guest) loading = embed(guest.id, place);
    if (hadFocus) (guest ? back : opener).focus();
  };
}
