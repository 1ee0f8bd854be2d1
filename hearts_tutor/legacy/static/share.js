// A button that makes a link to a position, a deal or a finished hand.
import { button, fill, h, set } from "./dom.js";
import "./share.css";

const ADVICE = "A friend who runs their own Hearts Tutor can paste it, or the code, into “Ask about a hand”.";

/** Links open on the Ask page, which lies beside every other page, in Voilà and in JupyterLab. */
const linkTo = (code) => new URL(`ask.ipynb?code=${code}`, location.href).href;

function copyable(label, value) {
  const box = h("input", { readonly: true, value, onfocus: () => box.select() });
  return h("label", { class: "ht-field" }, label, box);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "The link is copied.";
  } catch {
    return "Copy the link to share it."; // only a secure page may use the clipboard
  }
}

/** `getCode` is asked at each press, so the link is to what is on the page then. */
export function shareButton(label, getCode) {
  const panel = h("div", { class: "ht-panel ht-stack", hidden: true });
  const opener = button(label, () => (panel.hidden ? open() : show(false)), { "aria-expanded": false });
  const el = h("div", { class: "ht-share" }, opener, panel);

  // Any other click may change the hand, and would leave an old link on show.
  const closeIfOutside = ({ target }) => el.contains(target) || show(false);

  function show(shown) {
    set(opener, { "aria-expanded": shown });
    set(panel, { hidden: !shown });
    document[shown ? "addEventListener" : "removeEventListener"]("click", closeIfOutside);
  }

  async function open() {
    const [code, status] = [getCode(), h("b", { role: "status" })];
    fill(panel, h("p", status, " ", ADVICE), copyable("Link", linkTo(code)), copyable("Code", code));
    show(true);
    fill(status, await copy(linkTo(code)));
  }

  return el;
}
