// Carries one notebook's pages, from when its <main> is put in until it is taken out.
import type { Frame } from "../shared/contract.ts";
import type { Message } from "../shared/outbox.ts";
import { type Carrier, mount } from "../shared/shell.tsx";
import type { Built, Guess, Slot } from "./built.ts";
import { Guesses, noteProgress } from "./guesses.ts";
import type { Python } from "./python.ts";

const PATIENCE_MS = 150; // a guess shown for less than this would only flicker
const FAILED = "Sorry, something went wrong. Reload the page to carry on.";

/** A count of actions that Python never has, and back. It marks what was done on a guess. */
const mirrored = (actions: number): number => -1 - actions;

/** The judge's last digits differ from one machine to another. */
const outline = (frame?: Frame): string =>
  JSON.stringify(frame?.shown, (_, value) =>
    typeof value === "number" ? value.toFixed(1) : value,
  );

export class Visit {
  /** Settles when Python has answered every page. */
  readonly ready: Promise<unknown>;
  #built: Built;
  #python: Python;
  #signal: AbortSignal;
  #seeds: Guess["seeds"] = {};
  #isOpen = false;

  constructor(built: Built, python: Python, signal: AbortSignal) {
    this.#built = built;
    this.#python = python;
    this.#signal = signal;
    const places = document.querySelectorAll<HTMLElement>("main [data-page]");
    const slots = built.notebook.slots;
    this.ready = Promise.all([...places].map((el, at) => this.#carry(el, slots[at] as Slot)));
  }

  #carry(el: HTMLElement, slot: Slot): Promise<void> {
    const guesses = new Guesses(this.#built, slot);
    const guess = guesses.best(!this.#python.isUp);
    Object.assign(this.#seeds, guess?.seeds);
    let frame = slot.blank;
    let redraw = (): void => {};
    let answered = (): void => {};
    let first: Frame | undefined;
    let travelling: string | null = null;

    const isInView = (): boolean => !el.closest("[hidden]");
    const show = (next: Frame): void => {
      frame = next;
      redraw();
      el.closest("[aria-busy]")?.removeAttribute("aria-busy");
    };
    const showGuess = (): void => {
      if (!guess || first || this.#signal.aborted) return;
      show({ ...guess.frame, query: null, answers: null, actions: mirrored(guess.frame.actions) });
    };
    // An early move counts only if the position that it was made on proves to be the true one.
    const vetted = (message: Message): Message => {
      if (message.type !== "Do" || message.seen >= 0) return message;
      const wasTrue = outline(guess?.frame) === outline(first);
      return wasTrue ? { ...message, seen: mirrored(message.seen) } : message;
    };
    const hear = (next: Frame): void => {
      travelling = null;
      if (this.#signal.aborted) return;
      first ??= next;
      show(next);
      answered();
    };

    const carrier: Carrier = {
      ownsWindow: true,
      frame: () => frame,
      onFrame: (listener) => {
        redraw = listener;
      },
      post: (message) => {
        if (travelling === message.id) return; // a worker loses nothing, so needs no second copy
        travelling = message.id;
        this.#python.ask({
          request: () => this.#request(slot, vetted(message)),
          isUrgent: () => message.type === "Do" || isInView(),
          onAnswer: (answer) => {
            if (answer.hasProgress) noteProgress();
            const next: Frame = JSON.parse(answer.frame);
            hear(next);
            if (this.#signal.aborted) guesses.forget();
            else guesses.remember(next);
          },
          onFailure: (failure) => {
            console.error(failure);
            hear({ ...frame, answers: message.id, error: FAILED, download: null });
          },
        });
      },
    };
    mount(el, carrier, this.#signal);
    // A lesson's other steps must not delay the one in view.
    if (!this.#python.isUp && isInView()) showGuess();
    else if (!this.#python.isUp || isInView()) setTimeout(showGuess, PATIENCE_MS);
    return new Promise((resolve) => {
      answered = resolve;
    });
  }

  #request({ cell, place }: Slot, message: Message) {
    if (this.#signal.aborted) return null; // the outbox keeps it for the next visit
    const { name, cells } = this.#built.notebook;
    const notebook = this.#isOpen ? null : JSON.stringify({ name, cells, seeds: this.#seeds });
    this.#isOpen = true;
    return { notebook, cell, place, message: JSON.stringify(message) };
  }
}
