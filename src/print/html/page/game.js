// A player's work on one puzzle: the marks, their history, and what is right. Touches no element.

import { recall, remember } from "./store.js";

/** @import { Edit, Position, Puzzle, Work } from "./types.js" */

export const OPEN = " ";
/** The mark that a finished board may leave out. */
export const EMPTY = ".";
const MOST_MOVES = 1000;

export class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.start = [...puzzle.start];
    this.sure = [...puzzle.sure];
    /** As of the last finished move. @type {Work} */
    this.work = this.#stored() ?? { position: this.#opening(), past: [], future: [], ticked: [] };
    /** It runs ahead of the work during a drag. */
    this.position = structuredClone(this.work.position);
  }

  /** The time spent. It is stored apart, so that a page that is only looked at cannot overwrite the work in another tab. */
  get seconds() {
    return Math.max(0, Number(recall(`${this.puzzle.key}:seconds`)) || 0);
  }

  set seconds(seconds) {
    remember(`${this.puzzle.key}:seconds`, seconds);
  }

  /** @returns {Position} */
  #opening() {
    return { marks: [...this.start], notes: this.start.map(() => "") };
  }

  /** The work of an earlier visit, if it fits this puzzle. */
  #stored() {
    const work = /** @type {Work} */ (recall(this.puzzle.key));
    const isOurs = (/** @type {string} */ marks) => [...marks].every((mark) => (this.puzzle.symbols + OPEN).includes(mark));
    try {
      const { position, past, future, ticked } = work;
      const fits = this.start.every((given, cell) =>
        given === OPEN ? isOurs(position.marks[cell]) && isOurs(position.notes[cell]) : position.marks[cell] === given,
      );
      return fits && [past, future, ticked].every(Array.isArray) ? work : undefined;
    } catch {
      return undefined;
    }
  }

  save() {
    remember(this.puzzle.key, this.work);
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
  note(cell, symbol, isNoted = !this.position.notes[cell].includes(symbol)) {
    const { marks, notes } = this.position;
    if (marks[cell] === OPEN) notes[cell] = notes[cell].replace(symbol, "") + (isNoted ? symbol : "");
  }

  /** @param {number} clue */
  tick(clue) {
    const { ticked } = this.work;
    this.work.ticked = ticked.includes(clue) ? ticked.filter((other) => other !== clue) : [...ticked, clue];
    this.save();
  }

  /** Makes one move of all that has been written since the last. */
  commit() {
    const [old, now] = [this.work.position, this.position];
    /** @type {Edit[]} */
    const edits = now.marks.map((mark, cell) => [cell, old.marks[cell], old.notes[cell], mark, now.notes[cell]]);
    const move = edits.filter(([, was, noted, mark, notes]) => was !== mark || noted !== notes);
    if (move.length === 0) return;
    this.work.past = [...this.work.past, move].slice(-MOST_MOVES);
    this.work.future = [];
    this.#settle();
  }

  #settle() {
    this.work.position = structuredClone(this.position);
    this.save();
  }

  /** Forgets all that has been written since the last move. */
  revert() {
    this.position = structuredClone(this.work.position);
  }

  undo() {
    this.#travel(this.work.past, this.work.future, true);
  }

  redo() {
    this.#travel(this.work.future, this.work.past, false);
  }

  /**
   * @param {Edit[][]} from
   * @param {Edit[][]} to
   * @param {boolean} isBack
   */
  #travel(from, to, isBack) {
    const move = from.pop();
    if (!move) return;
    to.push(move);
    for (const [cell, was, noted, mark, notes] of move) {
      [this.position.marks[cell], this.position.notes[cell]] = isBack ? [was, noted] : [mark, notes];
    }
    this.#settle();
  }

  /** Wipes the board, as a move that can be undone. */
  restart() {
    this.position = this.#opening();
    this.work.ticked = [];
    this.seconds = 0;
    this.save();
  }

  /** The cells whose mark is in no solution. */
  mistakes() {
    return this.#cells((mark, sure) => mark !== OPEN && sure !== OPEN && mark !== sure);
  }

  /** The open cells that a finished board must mark. */
  lacking() {
    return this.#cells((mark, sure) => mark === OPEN && sure !== OPEN && sure !== EMPTY);
  }

  isFull() {
    return !this.position.marks.includes(OPEN);
  }

  isSolved() {
    return this.puzzle.isUnique && this.mistakes().length === 0 && this.lacking().length === 0;
  }

  /** @param {(mark: string, sure: string) => boolean} test */
  #cells(test) {
    return this.position.marks.flatMap((mark, cell) => (test(mark, this.sure[cell]) ? [cell] : []));
  }
}
