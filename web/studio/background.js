// A worker as the page sees it: tasks wait their turn, and all can be cancelled.

import { loadModule } from "./module.js";

/** @import { Progress, PuzzleRecord } from "./hapax/index.js" */
/** @typedef {typeof import("./tasks.js").tasks} Tasks */
/** @typedef {{ progress?: Progress, record?: PuzzleRecord }} News */

export class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #life = new AbortController();
  /** While it names a genre, only that genre's code is loaded. */
  #genre = "";

  /** @param {(news: News) => void} [hear] */
  constructor(hear) {
    this.hear = hear;
  }

  /** Is raised when the present worker ends, with all that it holds. */
  get ended() {
    return this.#life.signal;
  }

  /**
   * @template {keyof Tasks} Name
   * @param {Name} name
   * @param {Parameters<Tasks[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Tasks[Name]>>>}
   */
  run(name, ...args) {
    const { signal } = this.#life;
    const done = this.#queue.then(async () => {
      for (;;) {
        const module = await loadModule(this.#genre);
        signal.throwIfAborted();
        const { result, fault, isBroken } = await this.#ask({ module, name, args }, signal);
        if (fault === undefined) return result;
        if (isBroken && this.#genre) {
          this.#restart("");
          continue;
        }
        if (isBroken) this.cancel();
        throw new Error(fault);
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Ends the task in hand and those that wait. Each fails with an `AbortError`.
   * @param {string} genre The one genre of the tasks to come. One that needs more code starts again with all of it.
   */
  cancel(genre = "") {
    this.#restart(genre);
    this.#life.abort();
    this.#life = new AbortController();
    this.#queue = Promise.resolve();
  }

  /** @param {string} genre */
  #restart(genre) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#genre = genre;
  }

  /**
   * @param {object} request
   * @param {AbortSignal} signal
   * @returns {Promise<{ result?: any, fault?: string, isBroken?: boolean }>}
   */
  #ask(request, signal) {
    const worker = (this.#worker ??= new Worker("worker.js", { type: "module" }));
    return new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      worker.onerror = () => resolve({ fault: "The studio could not start its worker. Reload the page.", isBroken: true });
      worker.onmessage = ({ data }) => {
        if (signal.aborted) return;
        if (data.news) this.hear?.(data.news);
        else resolve(data);
      };
      worker.postMessage(request);
    });
  }
}
