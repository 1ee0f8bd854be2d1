// What a page shows until Python answers: its last frame in this browser, or one from the build.
import { ifAllowed } from "../shared/browser.ts";
import type { Frame } from "../shared/contract.ts";
import { type Built, type Guess, OWN_NAME, type Slot } from "./built.ts";

const LONGEST = 60_000; // characters; all of localStorage holds about 2.5 million
const HAS_PROGRESS = `${OWN_NAME} has progress`;
const FRAMES = `${OWN_NAME} frames `;

interface Remembered extends Guess {
  search: string;
}

export function noteProgress(): void {
  document.dispatchEvent(new Event("hearts-stored"));
  ifAllowed(() => localStorage.setItem(HAS_PROGRESS, "yes"));
}

/** Another build's frames may be of another shape. */
export function forgetOtherBuilds(build: string): void {
  ifAllowed(() => {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(FRAMES) && !name.startsWith(FRAMES + build))
        localStorage.removeItem(name);
    }
  });
}

export class Guesses {
  #name: string;
  #slot: Slot;

  constructor({ build, notebook }: Built, slot: Slot) {
    this.#name = `${FRAMES}${build} ${notebook.name} ${slot.cell} ${slot.place}`;
    this.#slot = slot;
  }

  /** `mayDeal`: whether a deal from the build will do, since Python could not give one at once. */
  best(mayDeal: boolean): Guess | null {
    const last: Remembered | null = ifAllowed(() =>
      JSON.parse(localStorage.getItem(this.#name) ?? "null"),
    );
    if (last || location.search) return last?.search === location.search ? last : null;
    const { blank, guesses } = this.#slot;
    const isNewcomer = !ifAllowed(() => localStorage.getItem(HAS_PROGRESS));
    // A page with no state of its own, such as Progress, is all about what else is stored.
    if (guesses.length === 1) return isNewcomer || blank.key ? (guesses[0] ?? null) : null;
    const dealt = guesses[Math.floor(Math.random() * guesses.length)];
    if (!dealt || !isNewcomer || !mayDeal) return null;
    this.remember(dealt.frame, dealt.seeds); // so that a reload keeps the deal
    return dealt;
  }

  remember(frame: Frame, seeds: Guess["seeds"] = {}): void {
    const plain = { ...frame, error: null, answers: null, download: null, query: null };
    const text = JSON.stringify({ frame: plain, seeds, search: location.search });
    this.forget();
    if (text.length > LONGEST || frame.problem) return;
    ifAllowed(() => localStorage.setItem(this.#name, text));
  }

  forget(): void {
    ifAllowed(() => localStorage.removeItem(this.#name));
  }
}
