// Says how far Python has got, or why it could not start. The words are in the page's template.
const root = document.documentElement;
const bar = document.getElementById("loading") as HTMLElement;

export function showLoading(done: number): void {
  if (root.dataset.connection !== "loading") return;
  bar.style.setProperty("--done", `${done}`);
  (bar.querySelector("b") as HTMLElement).textContent = `${Math.round(done * 100)}%`;
}

export function beginLoading(): void {
  root.dataset.connection = "loading"; // which also keeps each page from a notice of its own
  bar.hidden = false;
  addEventListener("click", acknowledge);
}

/** A tap on a page that cannot answer yet is kept, and the learner is told so. */
function acknowledge({ target }: Event): void {
  const status = bar.querySelector("[role=status]") as HTMLElement;
  if ((target as Element).closest(".ht button")) status.textContent = status.dataset.tapped ?? "";
}

export function endLoading(): void {
  removeEventListener("click", acknowledge);
  delete root.dataset.connection;
  bar.hidden = true;
}

export function failLoading(failure: unknown): void {
  console.error(failure);
  bar.hidden = true;
  const isTooOld =
    typeof WebAssembly === "undefined" ||
    typeof DecompressionStream === "undefined" ||
    (failure as Error).name === "CompileError";
  const notice = document.getElementById(isTooOld ? "too-old" : "not-loaded") as HTMLElement;
  notice.hidden = false;
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  if (!isTooOld) addEventListener("online", () => location.reload());
}
