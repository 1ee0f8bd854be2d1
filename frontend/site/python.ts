// The page's side of the worker: one start, and then one request at a time.
import { proxy, wrap } from "comlink";
import { type Built, HOME, OWN_NAME } from "./built.ts";
import type { Answer, Request, Tutor } from "./worker.ts";

interface Job {
  /** Asked when its turn comes. Null: the page has been left. */
  request: () => Request | null;
  isUrgent: () => boolean;
  onAnswer: (answer: Answer) => void;
  onFailure: (failure: unknown) => void;
}

export class Python {
  readonly started: Promise<void>;
  isUp = false;
  #tutor;
  #jobs: Job[] = [];
  #isBusy = false;

  constructor({ worker, downloads }: Built, report: (done: number) => void) {
    const thread = new Worker(new URL(worker, HOME), { type: "module" });
    for (const part of Object.values(downloads)) part.address = new URL(part.address, HOME).href;
    this.#tutor = wrap<Tutor>(thread);
    this.started = new Promise((resolve, reject) => {
      thread.addEventListener("error", reject);
      this.#tutor.start(downloads, OWN_NAME, proxy(report)).then(() => {
        this.isUp = true;
        resolve();
        this.#work();
      }, reject);
    });
  }

  ask(job: Job): void {
    this.#jobs.push(job);
    queueMicrotask(() => this.#work()); // once all of a notebook's pages have asked
  }

  async #work(): Promise<void> {
    if (this.#isBusy || !this.isUp) return;
    this.#isBusy = true;
    while (this.#jobs.length) {
      const urgent = this.#jobs.findIndex((job) => job.isUrgent());
      const [job] = this.#jobs.splice(Math.max(urgent, 0), 1) as [Job];
      const request = job.request();
      if (request) await this.#tutor.answer(request).then(job.onAnswer).catch(job.onFailure);
    }
    this.#isBusy = false;
  }
}
