// The Ask page: a form or its answer, and a box for a shared link.
import { askAnswer } from "./ask-answer.js";
import { askForm } from "./ask-form.js";
import { button, h, set } from "./dom.js";
import { host } from "./host.js";
import "./beside.css";
import "./ask.css";

function linkBox(emit) {
  const box = h("input", { spellcheck: "false", autocapitalize: "off", required: true });
  function onsubmit(event) {
    event.preventDefault();
    emit("open_code", { text: box.value });
  }
  return h("form", { class: "ht-link-box", onsubmit },
    h("label", { class: "ht-field" }, "Paste a shared link or code", box),
    button("Open", null, { type: "submit" }));
}

/** Under Voilà a reload starts a new kernel, so the address remembers what was asked. */
function remember(code) {
  if ("voila" in document.body.dataset) history.replaceState(null, "", `?code=${code}`);
}

export default function mount(root, tools) {
  const [form, answer] = [askForm(tools.emit), askAnswer(tools.emit)];
  const page = h("div", { class: "ht-stack ht-ask", hidden: true }, form.el, answer.el, linkBox(tools.emit));
  root.append(page);
  const showGuest = host(page, "Back to Ask", tools);

  return (snapshot) => {
    const answered = Boolean(snapshot.answer);
    if (answered && !snapshot.guest) remember(snapshot.answer.code);
    if (!snapshot.guest) page.hidden = false;
    const changesSides = page.contains(document.activeElement) && answered !== form.el.hidden;
    set(form.el, { hidden: answered });
    set(answer.el, { hidden: !answered });
    form.update(snapshot);
    answer.update(snapshot);
    showGuest(snapshot.guest);
    if (changesSides) (answered ? answer : form.el.querySelector("[aria-pressed=true]")).focus();
  };
}
