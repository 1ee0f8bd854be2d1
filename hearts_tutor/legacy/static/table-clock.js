// The table's timing: how long a finished trick rests, and when the next friend plays.

const PACES = {
  quick: { friend: 200, rest: 600 },
  normal: { friend: 550, rest: 1000 },
  relaxed: { friend: 1100, rest: 1800 },
};
const UNDO_MS = 1000;
const DOUBLE_TAP_MS = 350;

export class Clock {
  /** Whether the trick just finished is still on show. */
  resting = false;
  #state = null;
  #timer = null;
  #task = null;
  #since = 0;
  #rushing = false;

  constructor(handlers, signal) {
    this.handlers = handlers;
    signal.addEventListener("abort", () => this.stop());
  }

  update(state, paused) {
    const before = this.#state;
    this.#state = state;
    if (["hand", "cardsPlayed", "phase"].some((part) => state[part] !== before?.[part])) {
      const played = state.hand === before?.hand && state.cardsPlayed === before.cardsPlayed + 1;
      this.resting = played && state.cardsPlayed % 4 === 0;
      this.#rushing &&= played && state.friendToPlay && !this.resting;
      this.#since = performance.now();
      this.stop();
    }
    if (paused) {
      this.stop();
    } else if (!this.#task) {
      const pace = PACES[state.settings.pace];
      const undoLeft = state.canUndo ? UNDO_MS - (performance.now() - this.#since) : 0;
      const wait = this.#rushing ? 0 : Math.max(pace.friend, undoLeft);
      if (this.resting) this.#after(pace.rest, () => this.#endRest());
      else if (state.friendToPlay) this.#after(wait, () => this.#callFriend());
    }
  }

  stop() {
    clearTimeout(this.#timer);
    this.#task = null;
  }

  /** End the rest, and let the friends play at once, up to the learner's turn or the trick's end. */
  hurry() {
    const { canUndo, friendToPlay } = this.#state;
    // The second half of a double tap must not cost the learner the chance to undo.
    if (canUndo && friendToPlay && performance.now() - this.#since < DOUBLE_TAP_MS) return;
    const task = this.#task;
    this.#rushing = friendToPlay;
    this.stop();
    task?.();
  }

  #after(delay, task) {
    this.#task = task;
    this.#timer = setTimeout(() => {
      this.#task = null;
      task();
    }, delay);
  }

  #endRest() {
    this.resting = false;
    this.handlers.redraw();
  }

  async #callFriend() {
    const waiting = (this.#task = () => {}); // nothing more is due until Python has answered
    await this.handlers.callFriend();
    if (this.#task !== waiting) return;
    // No card fell, so ask again after the usual wait.
    [this.#task, this.#rushing] = [null, false];
    this.handlers.redraw();
  }
}
