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
}

export function endLoading(): void {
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
