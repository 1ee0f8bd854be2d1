// What tools/site writes into each page.
import type { Frame } from "../shared/contract.ts";

export interface Part {
  address: string;
  bytes: number;
}

export type Downloads = Record<
  "glue" | "interpreter" | "standard" | "libraries" | "tutor" | "spares",
  Part
>;

/** A frame to show before Python is up, and what must be stored for Python to agree with it. */
export interface Guess {
  frame: Frame;
  seeds: Record<string, unknown>;
}

export interface Slot {
  cell: number;
  place: number;
  /** A frame that shows nothing. */
  blank: Frame;
  guesses: Guess[];
}

export interface Built {
  build: string;
  worker: string;
  downloads: Downloads;
  notebook: { name: string; cells: string[]; slots: Slot[] };
}

/** Null for a page that is not one of ours. */
export function builtInto(page: Document): Built | null {
  return JSON.parse(page.getElementById("built")?.textContent ?? "null");
}

/** The site's folder. Two sites on one host keep their things apart by it. */
export const HOME = new URL(".", location.href);
export const OWN_NAME = `hearts-tutor ${HOME.pathname}`;
