// A worker as the page sees it: tasks wait their turn, and all can be cancelled.

/** @import { Progress, PuzzleRecord } from "./hapax/index.js" */
/** @typedef {typeof import("./tasks.js").tasks} Tasks */
/** @typedef {{ progress?: Progress, record?: PuzzleRecord }} News */

/** Fetched and compiled once, so that a new worker starts at once. @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Not every host sends the type that compiling a stream demands. */
async function compile() {
  const response = await fetch("hapax/wasm/hapax_bg.wasm");
  if (!response.ok) throw new Error(`The studio could not be loaded: ${response.status} for ${response.url}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export function loadModule() {
  compiled ??= compile();
  compiled.catch(() => (compiled = undefined));
  return compiled;
}

export class Background {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #life = new AbortController();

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
      const module = await loadModule();
      signal.throwIfAborted();
      return this.#ask({ module, name, args }, signal);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Ends the task in hand and those that wait. Each fails with an `AbortError`. */
  cancel() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#life.abort();
    this.#life = new AbortController();
  }

  /**
   * @param {object} request
   * @param {AbortSignal} signal
   * @returns {Promise<any>}
   */
  #ask(request, signal) {
    const worker = (this.#worker ??= new Worker("worker.js", { type: "module" }));
    return new Promise((resolve, reject) => {
      /** @type {(fault: string, isBroken: boolean) => void} */
      const fail = (fault, isBroken) => {
        reject(new Error(fault));
        if (isBroken) this.cancel();
      };
      signal.onabort = () => reject(signal.reason);
      worker.onerror = () => fail("The studio could not start its worker. Reload the page.", true);
      worker.onmessage = ({ data }) => {
        if (signal.aborted) return;
        if (data.news) this.hear?.(data.news);
        else if ("fault" in data) fail(data.fault, data.isBroken);
        else resolve(data.result);
      };
      worker.postMessage(request);
    });
  }
}
