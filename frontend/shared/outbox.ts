// Messages wait here until Python answers. One travels at a time, so they arrive in order, and it
// is sent again until it is answered. A reload keeps them. Python applies each of them once.
import { ifAllowed } from "./browser.ts";
import type { Dismiss, Do, Frame, Look } from "./contract.ts";

export type Message = Do | Look | Dismiss;
export type Link = "up" | "silent" | "asleep";

const RESEND_MS = 4000;
const RESENDS_UNTIL_ASLEEP = 6;

export class Outbox {
  #waiting: Message[] = [];
  #askers = new Map<string, (applied: boolean) => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #post: (message: Message) => void;
  #onLink: (link: Link) => void;
  #shelf: string | null;

  constructor(key: string | null, post: (message: Message) => void, onLink: (link: Link) => void) {
    this.#post = post;
    this.#onLink = onLink;
    this.#shelf = key && `hearts-tutor.outbox.${key}`;
  }

  /** Sends `first`, and then whatever was unanswered when this tab last left the page. */
  open(first: Look): void {
    const left: Message[] = JSON.parse(this.#onShelf((key) => sessionStorage.getItem(key)) ?? "[]");
    for (const message of [first, ...left]) this.send(message);
  }

  send(message: Message): Promise<boolean> {
    this.#waiting.push(message);
    if (this.#waiting.length === 1) this.#travel(0);
    this.#shelve();
    return new Promise((resolve) => this.#askers.set(message.id, resolve));
  }

  /** Whether the frame answers our message, and not that of another view of the same page. */
  hear(frame: Frame): boolean {
    const id = this.#waiting[0]?.id;
    if (!id || id !== frame.answers) return false;
    this.#waiting.shift();
    this.#askers.get(id)?.(!frame.error);
    this.#askers.delete(id);
    this.#shelve();
    this.#travel(0);
    return true;
  }

  /** Whether the learner has gone Back or Forward, and Python has yet to follow. */
  get hasMoved(): boolean {
    return this.#waiting.some((message) => message.type === "Look" && message.moved);
  }

  resend(): void {
    this.#travel(0);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #travel(resends: number): void {
    clearTimeout(this.#timer);
    this.#onLink(resends === 0 ? "up" : resends < RESENDS_UNTIL_ASLEEP ? "silent" : "asleep");
    const [message] = this.#waiting;
    if (!message) return;
    this.#timer = setTimeout(() => this.#travel(resends + 1), RESEND_MS);
    try {
      this.#post(message);
    } catch {
      this.#onLink("asleep"); // Jupyter throws once the kernel is known to be dead
    }
  }

  #shelve(): void {
    const events = this.#waiting.filter((message) => message.type === "Do");
    this.#onShelf((key) => {
      sessionStorage.removeItem(key);
      if (events.length) sessionStorage.setItem(key, JSON.stringify(events));
    });
  }

  #onShelf<Result>(work: (key: string) => Result): Result | null {
    const key = this.#shelf;
    return key ? ifAllowed(() => work(key)) : null;
  }
}
