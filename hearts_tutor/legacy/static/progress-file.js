// Saving progress to a file, and bringing one back.
import { button, fill, h, plural } from "./dom.js";
import { download } from "./download.js";

function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

function report({ hands, answers, pads, took_practice, kept_practice }) {
  const added = [
    hands && plural(hands, "hand"),
    answers && plural(answers, "answer"),
    pads && plural(pads, "score pad"),
    took_practice && "your Practice game",
  ].filter(Boolean);
  const news = added.length ? `Added ${new Intl.ListFormat("en-GB").format(added)}.` : "There was nothing new to add.";
  return kept_practice ? `${news} The Practice game in play here was kept, rather than the file’s.` : news;
}

/** `getLimit` gives the largest file that can be imported, and the words that refuse a larger one. */
export function progressFile(emit, getLimit) {
  const status = h("div", { role: "status" });
  const say = (tone, words) => fill(status, h("p", { class: `ht-panel ${tone}` }, words));
  const refuse = (cause) => say("ht-bad", `${cause} Nothing was changed.`);
  const picker = h("input", { type: "file", hidden: true, onchange: bringIn });

  async function save() {
    const content = await emit("export_file");
    if (!content) return;
    const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
    download(bytes, "hearts-tutor", "hearts");
    if (bytes.length <= getLimit().bytes) say("ht-good", "The file is in your downloads.");
    else say("ht-hint", "The file is in your downloads, but it is too big to import again.");
  }

  async function bringIn() {
    const [file] = picker.files;
    picker.value = ""; // so that the same file can be chosen again
    if (!file) return;
    if (file.size > getLimit().bytes) return refuse(getLimit().refusal);
    say("", "Reading the file…");
    const content = await asBase64(file).catch(() => null);
    if (content === null) return refuse("That file could not be opened.");
    const result = await emit("import_file", { content });
    if (!result) fill(status);
    else if (result.refusal) refuse(result.refusal);
    else say("ht-good", report(result));
  }

  return h("section", { class: "ht-panel ht-stack" },
    h("h2", { class: "ht-title" }, "Keep a copy"),
    h("p", "Export everything as one file, to carry on somewhere else. On Binder, do it before you leave. ",
      "Importing adds to what is here, and takes nothing away."),
    h("div", { class: "ht-row" }, button("Export progress", save), button("Import progress", () => picker.click()), picker),
    status);
}
