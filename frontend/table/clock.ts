// The table's timing: how long a finished trick rests, and when the next friend plays.
import type { Snapshot } from "./contract.ts";

const PACES = {
  quick: { friend: 200, rest: 600 },
  normal: { friend: 550, rest: 1000 },
  relaxed: { friend: 1100, rest: 1800 },
};
const UNDO_MS = 1000;
const DOUBLE_TAP_MS = 350;

interface Handlers {
  redraw: () => void;
  callFriend: () => Promise<unknown>;
}

export class Clock {
  /** Whether the trick just finished is still on show. */
  resting = false;
  #handlers: Handlers;
  #table: Snapshot | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #task: (() => void) | null = null;
  #since = 0;
  #rushing = false;

  constructor(handlers: Handlers) {
    this.#handlers = handlers;
  }

  update(table: Snapshot, paused: boolean): void {
    const before = this.#table;
    this.#table = table;
    const isSameHand = table.hand_name === before?.hand_name;
    const fallen = table.cards_played - (before?.cards_played ?? 0);
    if (!isSameHand || fallen) {
      const played = isSameHand && fallen === 1;
      this.resting = played && table.cards_played % 4 === 0;
      this.#rushing &&= played && table.friend_to_play && !this.resting;
      this.#since = performance.now();
      this.stop();
    }
    if (paused) {
      this.stop();
    } else if (!this.#task) {
      const pace = PACES[table.settings.pace ?? "normal"];
      const undoLeft = table.offers.undo ? UNDO_MS - (performance.now() - this.#since) : 0;
      const wait = this.#rushing ? 0 : Math.max(pace.friend, undoLeft);
      if (this.resting) this.#after(pace.rest, () => this.#endRest());
      else if (table.friend_to_play) this.#after(wait, () => this.#callFriend());
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#task = null;
  }

  /** End the rest, and let the friends play at once, up to the learner's turn or the trick's end. */
  hurry(): void {
    const { offers, friend_to_play = false } = this.#table ?? {};
    // The second half of a double tap must not cost the learner the chance to undo.
    if (offers?.undo && friend_to_play && performance.now() - this.#since < DOUBLE_TAP_MS) return;
    this.#rushing = friend_to_play;
    clearTimeout(this.#timer);
    this.#task?.();
  }

  #after(delay: number, task: () => void): void {
    this.#task = task;
    this.#timer = setTimeout(task, delay);
  }

  #endRest(): void {
    [this.#task, this.resting] = [null, false];
    this.#handlers.redraw();
  }

  async #callFriend(): Promise<void> {
    const waiting = (): void => {}; // nothing more is due until Python has answered
    this.#task = waiting;
    await this.#handlers.callFriend();
    if (this.#task !== waiting) return;
    // No card fell, so ask again after the usual wait.
    [this.#task, this.#rushing] = [null, false];
    this.#handlers.redraw();
  }
}
