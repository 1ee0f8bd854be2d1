import { h } from "./dom.js";

/** Have the browser save `content` as a file, named with today's date. */
export function download(content, stem, ending) {
  const today = new Date().toLocaleDateString("sv"); // Swedish writes 2030-01-31
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: `${stem}-${today}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
