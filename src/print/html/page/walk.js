// Following a solve, picture by picture.

import { say, tell } from "./caption.js";
import { byId, element, enable, isForControl, onClicks, phrase } from "./dom.js";
import { framesOf, knowing, learn } from "./frames.js";
import { EMPTY, OPEN } from "./game.js";

/** @import { Board } from "./board.js" */
/** @import { Frame, Puzzle, Step } from "./types.js" */

/**
 * The steps as they are numbered, with routine ones joined.
 * @param {Puzzle} puzzle
 * @returns {Step[]}
 */
export function numbered({ steps, groups }) {
  return groups.map(([end, text], at) => {
    const parts = steps.slice(groups[at - 1]?.[0] ?? 0, end);
    if (text === null) return parts[0];
    const [sets, removes] = [parts.flatMap((part) => part.sets), parts.flatMap((part) => part.removes)];
    const [signs, cells] = [parts.flatMap((part) => part.signs), parts.flatMap((part) => part.cells)];
    return { ...parts[0], text, sets, removes, signs, cells, clues: parts.flatMap((part) => part.clues) };
  });
}

export class Walk {
  /** The step on show, from 1. With 0 it is the puzzle as printed. */
  #step = 0;
  #frame = 0;
  /** @type {Frame[]} */
  #frames = [];

  /**
   * @param {Board} board
   * @param {Step[]} steps
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(board, steps, signal) {
    this.board = board;
    this.steps = steps;
    /** @type {HTMLInputElement} */
    this.slider = byId("slider");
    this.slider.max = String(this.steps.length);
    byId("board").dataset.input = "none";
    const item = (/** @type {Step} */ { text }, /** @type {number} */ at) => {
      const button = element("button", { tabindex: "-1", lang: "en" }, text);
      button.addEventListener("click", () => this.#open(at + 1));
      return element("li", {}, button);
    };
    byId("steps").replaceChildren(...this.steps.map(item));
    this.slider.addEventListener("input", () => this.#open(Number(this.slider.value)), { signal });
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    onClicks({ back: () => this.#turn(-1), forward: () => this.#turn(1) }, signal);
    this.#open(0);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const action = {
      ArrowLeft: () => this.#turn(-1),
      ArrowRight: () => this.#turn(1),
      Home: () => this.#open(0),
      End: () => this.#open(this.steps.length, -1),
    }[event.key];
    if (!action || isForControl(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  /** @param {number} stride */
  #turn(stride) {
    if (this.#frames[this.#frame + stride]) {
      this.#frame += stride;
      this.#show();
    } else if (this.#step + stride >= 0 && this.#step + stride <= this.steps.length) {
      this.#open(this.#step + stride, Math.min(stride, 0));
    }
  }

  /**
   * @param {number} step
   * @param {number} frame The first picture, or with -1 the last.
   */
  #open(step, frame = 0) {
    const { puzzle, start } = this.board;
    const known = learn(knowing(start), ...this.steps.slice(0, Math.max(0, step - 1)));
    this.#frames = step > 0 ? framesOf(puzzle, this.steps[step - 1], known) : [];
    [this.#step, this.#frame] = [step, frame < 0 ? Math.max(0, this.#frames.length - 1) : frame];
    this.#show();
  }

  #show() {
    const { board, steps } = this;
    const frame = this.#frames[this.#frame];
    const isLast = this.#step === steps.length && this.#frame + 1 >= this.#frames.length;
    const isSolved = isLast && board.puzzle.isUnique && !(frame?.scene.marks ?? board.start).includes(OPEN);
    if (frame) tell(frame);
    else say("plain", phrase("steps", { count: steps.length }));
    if (isLast) byId("caption").append(element("p", { class: "ending" }, phrase(isSolved ? "solved" : "stuck")));
    board.show(frame?.scene ?? { marks: board.start, notes: [] }, frame?.lights ?? {}, isSolved ? EMPTY : OPEN);
    const where = frame ? phrase("step", { number: this.#step, count: steps.length }) : phrase("start");
    byId("where").textContent = where;
    this.slider.value = String(this.#step);
    this.slider.setAttribute("aria-valuetext", where);
    enable("back", this.#step > 0);
    enable("forward", !isLast);
    const list = byId("steps");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = /** @type {HTMLElement | undefined} */ (list.children[this.#step - 1]);
    item?.setAttribute("aria-current", "step");
    list.scrollTop = (item?.offsetTop ?? 0) - list.clientHeight / 3;
  }
}
