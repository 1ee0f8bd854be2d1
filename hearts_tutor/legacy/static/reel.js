// Steps a felt through some tricks, by itself or at the learner's own pace.
import { button, calm, cardName, fill, h, prose, set } from "./dom.js";

const DWELL = 1700; // milliseconds on each trick

export class Reel {
  #frames = [];
  #at = 0;
  #timer = null;
  #onEnd = null;

  constructor(felt, signal) {
    this.felt = felt;
    this.caption = h("p", { class: "ht-reel-caption" });
    this.back = button("Back", () => this.#step(-1));
    this.next = button("Next trick", () => this.#step(1));
    this.el = h("div", { class: "ht-reel", hidden: true }, this.caption, this.back, this.next);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** A play-out runs by itself until the learner takes over. */
  play(frames) {
    this.#load(frames, null);
    if (!calm()) this.#runOn();
  }

  /** Tricks to be remembered go forwards only, and only when asked. */
  watch(frames, onEnd) {
    this.#load(frames, onEnd);
  }

  stop() {
    clearTimeout(this.#timer);
    this.el.hidden = true;
    this.felt.el.style.minHeight = "";
  }

  #load(frames, onEnd) {
    this.stop();
    [this.#frames, this.#onEnd] = [frames, onEnd];
    this.el.hidden = false;
    this.back.hidden = Boolean(onEnd);
    this.next.classList.toggle("ht-primary", Boolean(onEnd));
    this.#show(0);
    // Hands shrink as they are played, and the buttons below must not slide away.
    this.felt.el.style.minHeight = `${this.felt.el.offsetHeight}px`;
  }

  #runOn() {
    set(this.caption, { "aria-live": "off" });
    if (this.#at + 1 === this.#frames.length) return;
    this.#timer = setTimeout(() => {
      this.#show(this.#at + 1);
      this.#runOn();
    }, DWELL);
  }

  #step(by) {
    clearTimeout(this.#timer);
    if (this.#frames[this.#at + by]) this.#show(this.#at + by);
    else if (by > 0) this.#onEnd?.();
  }

  #show(at) {
    const { felt, caption } = this.#frames[at];
    const last = at + 1 === this.#frames.length;
    const plays = felt.trick.plays.map(({ name, card }) => `${name}, ${cardName(card)}. `);
    this.#at = at;
    this.felt.update(felt);
    fill(set(this.caption, { "aria-live": "polite" }), h("span", { class: "ht-sr" }, plays), prose(caption));
    set(this.back, { "aria-disabled": at === 0 });
    set(this.next, { "aria-disabled": last && !this.#onEnd });
    fill(this.next, last && this.#onEnd ? "I’m ready" : "Next trick");
  }
}
