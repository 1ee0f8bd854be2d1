// Shows a lesson a step at a time. The Steps page keeps the place, and hears of it by DOM events.
import { ifAllowed } from "../shared/browser.ts";
import { JUMP, MOVED, RESUME } from "./signals.ts";
import "./stepping.css";

export function stepThrough(main: HTMLElement, signal: AbortSignal): void {
  const find = (selector: string) => main.querySelector(selector) as HTMLElement;
  const steps = [...main.querySelectorAll<HTMLElement>(".step")];
  const [back, all, bar] = [find(".step-back"), find(".step-all"), find("[role=progressbar]")];
  const [onward, finish] = [find("button.step-on"), find("a.step-on")];
  const [key, last] = [`hearts-step ${main.dataset.notebook}`, steps.length - 1];
  let at = 0;
  let isTouched = false;

  /** Continue comes forward once the step's task is done, and a reply takes the words' place. */
  function followTask(): void {
    const step = steps[at] as HTMLElement;
    const { task, replied } = step.querySelector<HTMLElement>("[data-task]")?.dataset ?? {};
    main.dataset.asked = task ?? ("asks" in step.dataset ? "open" : "nothing");
    // Not on every change, or the observer would hear of its own.
    const label = main.dataset.asked === "open" ? "Skip" : "Continue";
    if (onward.textContent !== label) onward.textContent = label;
    step.classList.toggle("replied", Boolean(replied));
    main.classList.toggle("shares-foot", Boolean(step.querySelector(".ht-actions > *")));
  }

  function show(place: number): void {
    at = Math.min(Math.max(place, 0), last);
    const isStepping = main.classList.contains("stepping");
    for (const step of steps) step.hidden = isStepping && step !== steps[at];
    bar.setAttribute("aria-valuenow", `${at}`);
    bar.setAttribute("aria-valuetext", steps[at]?.getAttribute("aria-label") ?? "");
    bar.style.setProperty("--done", `${at / last}`);
    back.setAttribute("aria-disabled", `${at === 0}`);
    [onward.hidden, finish.hidden] = [at === last, at < last];
    ifAllowed(() => localStorage.setItem(key, `${at}`));
    followTask();
  }

  function go(place: number): void {
    show(place);
    if (main.classList.contains("stepping")) scrollTo(0, 0);
    else steps[at]?.scrollIntoView();
    steps[at]?.focus({ preventScroll: true });
    main.dataset.moved = `${at}`;
    main.dispatchEvent(new Event(MOVED));
  }

  function followLink(): void {
    const named = (step: HTMLElement) =>
      [...step.querySelectorAll("[id]")].some(({ id }) => `#${id}` === location.hash);
    if (steps.some(named)) go(steps.findIndex(named));
  }

  // A double tap on Continue must not skip a step, unread.
  let stepped = 0;
  const stepBy = (by: number) => (event: MouseEvent) => {
    if (event.detail > 1 && event.timeStamp - stepped < 350) return event.preventDefault();
    stepped = event.timeStamp;
    if (by) go(at + by);
  };
  [back.onclick, onward.onclick, finish.onclick] = [stepBy(-1), stepBy(1), stepBy(0)];
  main.addEventListener("keydown", ({ key, repeat, target }) => {
    const isOnWords = (target as Element).matches(".stepping :is(.step, .ht-reply, .ht-said)");
    if (key === "Enter" && !repeat && isOnWords && main.dataset.asked !== "open") go(at + 1);
  });
  all.onclick = () => {
    const reading = steps.findIndex((step) => step.getBoundingClientRect().bottom > 80);
    const isStepping = main.classList.toggle("stepping");
    all.textContent = isStepping ? "Read it all" : "Step by step";
    go(isStepping && innerHeight + scrollY < document.body.scrollHeight - 2 ? reading : at);
  };

  const placeIn = (event: Event): number => (event as CustomEvent<number>).detail;
  main.addEventListener(JUMP, (event) => go(placeIn(event)));
  main.addEventListener(RESUME, (event) => isTouched || main.dataset.moved || show(placeIn(event)));
  main.addEventListener("click", () => {
    isTouched = true;
  });
  addEventListener("hashchange", followLink, { signal });
  const attributeFilter = ["data-task", "data-replied"];
  new MutationObserver(followTask).observe(main, {
    subtree: true,
    childList: true,
    attributeFilter,
  });
  // This browser's last place stands in for the store's until Python is up.
  show(Number(ifAllowed(() => localStorage.getItem(key))) || 0);
  followLink();
}
