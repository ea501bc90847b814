// A player's work on one puzzle: the marks, their history, and what is right or next. Touches no element.

/** @import { Position, Puzzle } from "./types.js" */

export const OPEN = " ";
/** The mark that a finished board may leave out. */
const EMPTY = ".";

export class Game {
  /** @type {Position[]} */
  past = [];
  /** @type {Position[]} */
  future = [];

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.start = [...puzzle.start];
    this.sure = [...puzzle.sure];
    /** The last finished move. `position` runs ahead of it during a drag. */
    this.settled = this.#opening();
    this.position = structuredClone(this.settled);
  }

  /** @returns {Position} */
  #opening() {
    return { marks: [...this.start], notes: this.start.map(() => "") };
  }

  /**
   * Marks a cell, unless the puzzle gives it.
   * @param {number} cell
   * @param {string} mark
   */
  write(cell, mark) {
    if (this.start[cell] !== OPEN) return;
    this.position.marks[cell] = mark;
    this.position.notes[cell] = "";
  }

  /**
   * Notes a candidate in an open cell, or takes it away.
   * @param {number} cell
   * @param {string} symbol
   */
  note(cell, symbol) {
    const { marks, notes } = this.position;
    if (marks[cell] !== OPEN) return;
    const isNoted = notes[cell].includes(symbol);
    notes[cell] = isNoted ? notes[cell].replace(symbol, "") : notes[cell] + symbol;
  }

  /** Makes one move of all that has been written since the last. */
  commit() {
    if (JSON.stringify(this.position) === JSON.stringify(this.settled)) return;
    this.past.push(this.settled);
    this.future = [];
    this.settled = structuredClone(this.position);
  }

  /** Forgets all that has been written since the last move. */
  revert() {
    this.position = structuredClone(this.settled);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  #travel(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.settled);
    this.settled = position;
    this.revert();
  }

  /** Wipes the board, as a move that can be undone. */
  restart() {
    this.position = this.#opening();
    this.commit();
  }

  /** The cells whose mark is in no solution. */
  mistakes() {
    return this.#cells((mark, sure) => mark !== OPEN && sure !== OPEN && mark !== sure);
  }

  openCells() {
    return this.#cells((mark) => mark === OPEN);
  }

  isSolved() {
    const lacking = this.#cells((mark, sure) => mark !== sure && (mark !== OPEN || sure !== EMPTY));
    return this.puzzle.verdict === "unique" && lacking.length === 0;
  }

  /** @param {(mark: string, sure: string) => boolean} test */
  #cells(test) {
    return this.position.marks.flatMap((mark, cell) => (test(mark, this.sure[cell]) ? [cell] : []));
  }

  /**
   * The first step of the solve that decides a cell which is still open, after the steps that lead up to
   * it by narrowing the choices. Every cell that it rests on has been marked, so the player can follow it.
   */
  nextSteps() {
    const { steps } = this.puzzle;
    const isOpen = (/** @type {[number, string]} */ [cell]) => this.position.marks[cell] === OPEN;
    const last = steps.findIndex((step) => step.sets.some(isOpen));
    if (last < 0) return [];
    const first = steps.slice(0, last).findLastIndex((step) => step.sets.length > 0) + 1;
    return steps.slice(first, last + 1);
  }
}
