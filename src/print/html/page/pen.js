// What taps, drags, keys and the palette write, in the way of each kind of puzzle.

import { byId, data, element, phrase, press } from "./dom.js";
import { OPEN } from "./game.js";
import { PIECES, beside, cellAt, markName, placeOf } from "./grid.js";
import { drawLine, extended, run } from "./strokes.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Place } from "./types.js" */

/** @type {Record<string, Place>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** So many buttons of the palette fit across a phone. */
const MOST_IN_A_ROW = 7;

export class Pen {
  #isNoting = false;
  /** The line that Shift and the arrows are drawing. @type {Place[]} */
  #path = [];

  /**
   * @param {Board} board
   * @param {Game} game
   * @param {() => void} finish Ends a move.
   */
  constructor(board, game, finish) {
    this.board = board;
    this.game = game;
    /** Numbers are typed into the chosen cell. Other marks are painted. */
    this.isTyping = board.symbols.every((symbol) => /[0-9a-z]/.test(symbol));
    this.drawsLines = board.symbols.every((symbol) => symbol in PIECES);
    this.mark = board.symbols[0];
    byId("board").dataset.input = this.isTyping ? "typing" : "painting";
    const button = (/** @type {string} */ mark) => {
      const name = mark === OPEN ? phrase("erase") : markName(mark);
      const made = element("button", { "aria-label": name, title: name, "data-mark": mark });
      const look = mark === OPEN ? '<use href="#eraser"/>' : board.sample(mark);
      made.innerHTML = `<svg viewBox="0 0 ${data.cell} ${data.cell}" aria-hidden="true">${look}</svg>`;
      made.addEventListener("click", () => {
        if (this.isTyping) this.#enter(board.cursor, mark);
        else this.mark = mark;
        this.#showChoice();
        finish();
      });
      return made;
    };
    const buttons = [...board.symbols, OPEN].map(button);
    byId("palette").replaceChildren(...buttons);
    byId("palette").style.setProperty("--columns", String(Math.ceil(buttons.length / Math.ceil(buttons.length / MOST_IN_A_ROW))));
    this.#showChoice();
  }

  #showChoice() {
    press("notes", this.#isNoting);
    for (const button of this.isTyping ? [] : byId("palette").children) {
      button.setAttribute("aria-pressed", String(button.getAttribute("data-mark") === this.mark));
    }
  }

  toggleNotes() {
    this.#isNoting = !this.#isNoting;
    this.#showChoice();
  }

  /**
   * @param {number} cell
   * @param {string} mark
   */
  #enter(cell, mark, isNote = this.#isNoting) {
    if (isNote && mark !== OPEN) this.game.note(cell, mark);
    else this.game.write(cell, mark);
  }

  /**
   * The mark that a tap leaves. Of two symbols it goes round: the pen's, the other, none.
   * @param {number} cell
   * @param {boolean} isSecond
   */
  #markAfter(cell, isSecond) {
    const { symbols } = this.board;
    const old = this.game.start[cell] === OPEN ? this.game.position.marks[cell] : OPEN;
    const wanted = !isSecond ? this.mark : symbols.length === 2 ? symbols[1] : OPEN;
    if (isSecond || symbols.length > 2 || wanted === OPEN || this.#isNoting) return old === wanted ? OPEN : wanted;
    const round = [wanted, ...symbols.filter((symbol) => symbol !== wanted), OPEN];
    return round[(round.indexOf(old) + 1) % round.length];
  }

  /**
   * Writes a tap, or a drag so far, in the place of what it wrote a moment ago.
   * @param {Place[]} path
   * @param {boolean} isSecond
   */
  draw(path, isSecond) {
    const { game, board } = this;
    const [first, last] = [path[0], path[path.length - 1]].map((place) => cellAt(game.puzzle, place));
    game.revert();
    board.moveCursor(last ?? board.cursor);
    if (this.isTyping) return;
    if (this.drawsLines && path.length > 1) {
      if (this.mark !== OPEN && !isSecond) return drawLine(game, path);
      return path.flatMap((place) => cellAt(game.puzzle, place) ?? []).forEach((cell) => game.write(cell, OPEN));
    }
    if (first === undefined) return;
    const { cells, isAcross } = run(game, path);
    const isBar = cells.length > 1 && "-|".includes(this.mark) && !isSecond;
    const mark = isBar ? (isAcross ? "-" : "|") : this.#markAfter(first, isSecond);
    const [{ marks, notes }, over] = [game.position, game.position.marks[first]];
    const isNoted = !notes[first].includes(mark);
    // A run goes round marks that are not like its first cell's, so that it spoils nothing.
    for (const cell of cells.filter((one) => mark === OPEN || marks[one] === OPEN || marks[one] === over)) {
      if (this.#isNoting && mark !== OPEN) game.note(cell, mark, isNoted);
      else game.write(cell, mark);
    }
  }

  /**
   * Acts on a key, and says whether it was one of the pen's.
   * @param {KeyboardEvent} event
   */
  type({ key, code, shiftKey }) {
    const { cursor, symbols, puzzle } = this.board;
    if (key in ARROWS) return this.#step(ARROWS[key], shiftKey);
    // Where the key itself gives a digit, as on a French keyboard with Shift, it is no note.
    const isNote = this.isTyping && shiftKey && /^Digit/.test(code) && !/\d/.test(key);
    const typed = isNote ? code.slice(-1) : key.toLowerCase();
    const symbol = symbols.includes(typed) ? typed : this.isTyping ? undefined : symbols[Number(key) - 1];
    if (symbol) this.#enter(cursor, symbol, isNote || this.#isNoting);
    else if (key === "Backspace" || key === "Delete") this.game.write(cursor, OPEN);
    else if ((key === " " || key === "Enter") && !this.isTyping) this.draw([placeOf(puzzle, cursor)], false);
    else if (typed === "n") this.toggleNotes();
    else return false;
    this.#path = [];
    return true;
  }

  /**
   * Moves the cursor. With Shift it draws a line, or carries the mark that it leaves along.
   * @param {Place} offset
   * @param {boolean} draws
   */
  #step(offset, draws) {
    const { board, game } = this;
    const [from, place] = [board.cursor, placeOf(board.puzzle, board.cursor)];
    board.moveCursor(beside(board.puzzle, from, offset) ?? from);
    const last = this.#path.slice(-2).filter(() => String(this.#path.at(-1)) === String(place));
    this.#path = draws ? extended(last.length > 0 ? last : [place], [place[0] + offset[0], place[1] + offset[1]]) : [];
    if (draws && this.drawsLines) drawLine(game, this.#path);
    else if (draws && !this.isTyping) game.write(board.cursor, game.start[from] === OPEN ? game.position.marks[from] : this.mark);
    return true;
  }
}
