// A job's progress bar, its Cancel button, and what it has to say.

import { capitalised, copyOf, find } from "./dom.js";

/** @import { Progress } from "./hapax/index.js" */

export class Status {
  #root;
  /** How many pieces of work are under way. */
  #busy = 0;

  /**
   * @param {string} selector
   * @param {() => void} cancel
   */
  constructor(selector, cancel) {
    this.#root = find(selector);
    this.#root.append(copyOf("#status"));
    find("button", this.#root).addEventListener("click", () => {
      cancel();
      this.say("Cancelled.");
    });
  }

  /** @param {string} text */
  say(text) {
    find(".said", this.#root).textContent = text;
  }

  /** @param {string} text */
  fault(text) {
    Object.assign(find(".fault", this.#root), { textContent: text, hidden: !text });
  }

  /** @param {Progress} [progress] */
  advance(progress) {
    if (!progress) return;
    const { stage, done, total } = progress;
    if (total) find("progress", this.#root).setAttribute("value", String(done / total));
    else find("progress", this.#root).removeAttribute("value");
    this.say(capitalised(total ? `${stage}: ${done} of ${total}` : `${stage}…`));
  }

  /** On a narrow screen the results stand under the form. */
  reveal() {
    const results = /** @type {HTMLElement} */ (this.#root.parentElement);
    results.classList.add("revealed");
    const { top } = results.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) results.scrollIntoView();
  }

  /**
   * Shows that work is going on, and then what it gives as its last word, or why it failed.
   * @param {string} stage
   * @param {() => Promise<string | void>} work
   */
  async during(stage, work) {
    this.#show(+1);
    this.fault("");
    this.advance({ stage, done: 0 });
    try {
      this.say((await work()) ?? "");
    } catch (error) {
      this.report(error);
    }
    this.#show(-1);
  }

  /** @param {unknown} error */
  report(error) {
    const { name, message } = /** @type {Error} */ (error);
    if (name === "AbortError") return;
    this.say("");
    this.fault(message);
  }

  /** @param {number} change */
  #show(change) {
    this.#busy += change;
    find(".working", this.#root).hidden = this.#busy === 0;
  }
}
