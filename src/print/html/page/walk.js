// Following the solve, a step or a what-if's link at a time.

import { lightsOf, say, told } from "./caption.js";
import { byId, counted, element, enable } from "./dom.js";
import { OPEN } from "./game.js";

/** @import { Board } from "./board.js" */

export class Walk {
  /**
   * @param {Board} board
   * @param {{ frame: number }} bookmark Where the reader is, which outlasts this view.
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(board, bookmark, signal) {
    this.board = board;
    this.bookmark = bookmark;
    this.steps = board.puzzle.steps;
    const framed = this.steps.flatMap(({ chain = [] }, step) =>
      Array.from({ length: chain.length + 1 }, (_, link) => ({ step, link })),
    );
    /** The bare puzzle, then each link and each conclusion. */
    this.frames = [{ step: -1, link: 0 }, ...framed];
    /** @type {HTMLInputElement} */
    this.slider = byId("slider");
    this.slider.max = String(framed.length);
    byId("board").dataset.input = "none";
    this.#layList();
    this.#listen(signal);
    this.#go(bookmark.frame);
  }

  #layList() {
    const items = this.steps.map(({ text, chain }, at) => {
      const button = element("button", { tabindex: "-1" }, chain ? `${chain[0].text} … ${text}` : text);
      button.addEventListener("click", () => this.#go(this.frames.findIndex(({ step }) => step === at)));
      return element("li", {}, button);
    });
    byId("steps").replaceChildren(...items);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    byId("back").addEventListener("click", () => this.#go(this.bookmark.frame - 1), { signal });
    byId("forward").addEventListener("click", () => this.#go(this.bookmark.frame + 1), { signal });
    this.slider.addEventListener("input", () => this.#go(this.slider.valueAsNumber), { signal });
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { frame } = this.bookmark;
    const goal = { ArrowLeft: frame - 1, ArrowRight: frame + 1, Home: 0, End: Infinity }[event.key];
    const hasOwnKeys = event.target instanceof Element && event.target.matches("input, select");
    if (goal === undefined || hasOwnKeys || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#go(goal);
  }

  /** @param {number} goal */
  #go(goal) {
    const last = this.frames.length - 1;
    const frame = (this.bookmark.frame = Math.max(0, Math.min(goal, last)));
    const { step, link } = this.frames[frame];
    const where = step < 0 ? "Start" : `Step ${step + 1} of ${this.steps.length}`;
    this.slider.value = String(frame);
    this.slider.setAttribute("aria-valuetext", where);
    byId("where").textContent = where;
    enable("back", frame > 0);
    enable("forward", frame < last);
    this.#follow(step);
    const marks = this.#show(step, link);
    if (frame === last) {
      const open = marks.filter((mark) => mark === OPEN).length;
      const ending = open ? `The rules stop here, with ${counted(open, "cell")} open.` : "Every cell is decided.";
      byId("caption").append(element("p", { class: "ending" }, ending));
    }
  }

  /**
   * Shows one frame, and gives its marks.
   * @param {number} at
   * @param {number} link
   */
  #show(at, link) {
    const marks = [...this.board.start];
    if (at < 0) {
      say("plain", element("p", {}, `The solve takes ${counted(this.steps.length, "step")}, easiest first.`));
      this.board.show({ marks, notes: [] }, {});
      return marks;
    }
    const step = this.steps[at];
    const chain = step.chain ?? [];
    const isSupposing = link < chain.length;
    const latest = isSupposing ? chain.slice(0, link + 1) : [step];
    for (const { sets } of [...this.steps.slice(0, at), ...latest]) {
      for (const [cell, mark] of sets) marks[cell] = mark;
    }
    const lights = lightsOf(isSupposing ? chain[link] : step);
    if (isSupposing) {
      lights.supposed = latest.flatMap(({ sets }) => sets.map(([cell]) => cell));
      // The last link is the contradiction.
      if (link === chain.length - 1) lights.wrong = lights.cause;
    }
    say("plain", ...told(step, link));
    this.board.show({ marks, notes: [] }, lights);
    return marks;
  }

  /**
   * Marks a step in the list, and scrolls the list, but not the page, to it.
   * @param {number} step
   */
  #follow(step) {
    const list = byId("steps");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = list.children[step];
    if (!(item instanceof HTMLElement)) return list.scrollTo(0, 0);
    item.setAttribute("aria-current", "step");
    list.scrollTo(0, item.offsetTop - list.clientHeight / 3);
  }
}
