// The board: print's drawing of the puzzle, the marks, the lights, and over them a grid of elements for
// the keyboard and screen readers.

import { byId, data, element, phrase } from "./dom.js";
import { OPEN } from "./game.js";
import { SIDES, beside, cellDescription, markName, placeOf } from "./grid.js";
import { drawSigns } from "./signs.js";

/** @import { Lights, Place, Puzzle, Scene } from "./types.js" */

/** Round the picture, in cells: half a heavy line, and room for a light. */
const MARGIN = 0.1;

export class Board {
  /** The cell that has the keyboard. */
  cursor = 0;
  /** What each cell shows, so that a move redraws only what it changes. @type {string[]} */
  #shown = [];
  /** A cell whose marks no given beside it reshapes. @type {number | undefined} */
  #plainCell;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.symbols = [...puzzle.symbols];
    this.start = [...puzzle.start];
    this.names = this.start.map((_, cell) => cellDescription(puzzle, cell));
    this.cells = this.start.map((mark, cell) =>
      element("div", { role: "gridcell", tabindex: "-1", "data-cell": String(cell), "aria-readonly": String(mark !== OPEN) }),
    );
    this.#lay();
    this.moveCursor(Math.max(0, this.start.indexOf(OPEN)));
  }

  #lay() {
    const { width, height, bounds, layers } = this.puzzle;
    const [left, top] = [bounds[0] - MARGIN, bounds[1] - MARGIN];
    const [across, down] = [bounds[2] + MARGIN - left, bounds[3] + MARGIN - top];
    for (const [name, cells] of Object.entries({ left, top, across, down, width, height })) {
      byId("paper").style.setProperty(`--${name}`, String(cells));
    }
    byId("picture").setAttribute("viewBox", [left, top, across, down].map((cells) => cells * data.cell).join(" "));
    byId("under").innerHTML = data.drawings[layers[0]];
    byId("over").innerHTML = data.drawings[layers[1]];
    /** @type {(letter: string, length: number) => HTMLElement[]} */
    const names = (letter, length) => Array.from({ length }, (_, at) => element("span", {}, element("i", {}, letter), `${at + 1}`));
    byId("row-names").replaceChildren(...names("R", height));
    byId("column-names").replaceChildren(...names("C", width));
    byId("marks").innerHTML = this.start.map((_, cell) => this.#placed(cell, "")).join("");
    const row = (/** @type {number} */ at) => this.cells.slice(at * width, (at + 1) * width);
    byId("cells").replaceChildren(...Array.from({ length: height }, (_, at) => element("div", { role: "row" }, ...row(at))));
    byId("ticks").replaceChildren();
  }

  /**
   * @param {number} cell
   * @param {string} drawing
   */
  #placed(cell, drawing) {
    const [row, column] = placeOf(this.puzzle, cell);
    return `<g transform="translate(${column * data.cell} ${row * data.cell})">${drawing}</g>`;
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
  }

  /**
   * The row and column under the pointer, which may lie outside the grid.
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Place}
   */
  placeUnder({ clientX, clientY }) {
    const { x, y, width } = byId("cells").getBoundingClientRect();
    const side = width / this.puzzle.width;
    return [Math.floor((clientY - y) / side), Math.floor((clientX - x) / side)];
  }

  /**
   * A symbol as it looks with no marks like it beside it.
   * @param {string} symbol
   */
  sample(symbol) {
    const isFree = (/** @type {number} */ cell) => [cell, ...SIDES.map((side) => beside(this.puzzle, cell, side) ?? cell)].every((one) => this.start[one] === OPEN);
    this.#plainCell ??= [...this.start.keys()].find(isFree) ?? Math.max(0, this.start.indexOf(OPEN));
    const table = data.tables[this.puzzle.tables[this.symbols.indexOf(symbol)][this.#plainCell]];
    // The last setting has other marks all round, which finishes a shape.
    return data.drawings[table[table.length - 1]];
  }

  /**
   * @param {string[]} marks
   * @param {number} cell
   * @param {string} unmarked What an open neighbour counts as.
   */
  #look(marks, cell, unmarked) {
    const table = data.tables[this.puzzle.tables[this.symbols.indexOf(marks[cell])][cell]];
    const setting = SIDES.reduce((sum, side, at) => {
      const next = (marks[beside(this.puzzle, cell, side) ?? -1] ?? OPEN).replace(OPEN, unmarked);
      return sum + 3 ** at * (next === OPEN ? 0 : next === marks[cell] ? 1 : 2);
    }, 0);
    return data.drawings[table[table.length > 1 ? setting : 0]];
  }

  /**
   * Small copies of the noted symbols, each in its own place. A cell's top is left to a clue that it has.
   * @param {number} cell
   * @param {string} notes
   * @param {string} crossed
   */
  #notes(cell, notes, crossed) {
    const [side, perRow] = [data.cell, Math.max(3, Math.ceil(Math.sqrt(this.symbols.length)))];
    const [row, column] = placeOf(this.puzzle, cell);
    const top = this.puzzle.labels.some(([y, x]) => y === row && x === column) ? 0.3 : 0.07;
    const lead = Math.min(0.43, (0.95 - top) / Math.ceil(this.symbols.length / perRow));
    const pitch = Math.min(0.86 / perRow, lead);
    const small = (/** @type {string} */ symbol) => {
      const at = this.symbols.indexOf(symbol);
      const [x, y] = [0.07 + (0.86 * ((at % perRow) + 0.5)) / perRow, top + lead * (Math.floor(at / perRow) + 0.5)];
      const scale = pitch * (/\w/.test(symbol) ? 1.75 : 1);
      const cross = crossed.includes(symbol) ? `<path class="crossed" d="M10 23L22 9"/>` : "";
      const place = `translate(${x * side} ${y * side}) scale(${scale}) translate(${-side / 2} ${-side / 2})`;
      return `<g class="note" transform="${place}">${this.sample(symbol)}${cross}</g>`;
    };
    const { inset } = this.puzzle;
    return `<g transform="translate(${inset * side} ${inset * side}) scale(${1 - 2 * inset})">${[...notes].map(small).join("")}</g>`;
  }

  /**
   * @param {Scene} scene
   * @param {Lights} lights
   * @param {string} unmarked What an open cell counts as in the shape of a mark beside it.
   */
  show({ marks, notes, crossed = [], signs = [] }, lights, unmarked = OPEN) {
    const drawn = byId("marks").children;
    marks.forEach((mark, cell) => {
      const isGiven = this.start[cell] !== OPEN;
      const noted = mark === OPEN ? (notes[cell] ?? "") : "";
      const look = isGiven ? "" : mark === OPEN ? noted && this.#notes(cell, noted, crossed[cell] ?? "") : this.#look(marks, cell, unmarked);
      if (look !== this.#shown[cell]) drawn[cell].innerHTML = this.#shown[cell] = look;
      const label = [
        `${this.names[cell]}: ${markName(mark)}`,
        ...(isGiven ? [phrase("given")] : []),
        ...[...noted].map((symbol) => phrase("maybe", { mark: markName(symbol) })),
        ...(lights.wrong?.includes(cell) ? [phrase("legend-wrong")] : []),
        ...(lights.conflict?.includes(cell) ? [phrase("in-conflict")] : []),
      ];
      this.cells[cell].setAttribute("aria-label", label.join(", "));
    });
    const signed = (/** @type {number} */ bits, /** @type {number} */ cell) =>
      bits === 0 ? "" : this.#placed(cell, drawSigns(bits, marks[cell] !== OPEN));
    byId("signs").innerHTML = signs.map(signed).join("");
    this.#light(lights);
    const focus = [lights.wrong, lights.effect, lights.cause].flatMap((cells) => cells ?? []);
    if (focus.length > 0) this.#scrollTo(focus[0]);
  }

  /**
   * Brings a cell of a large board into view, without moving the page.
   * @param {number} cell
   */
  #scrollTo(cell) {
    const paper = byId("paper");
    const [view, box] = [paper, this.cells[cell]].map((one) => one.getBoundingClientRect());
    const isHidden = box.left < view.left || box.right > view.right || box.top < view.top || box.bottom > view.bottom;
    if (isHidden) paper.scrollBy(box.x - view.x - view.width / 2, box.y - view.y - view.height / 2);
  }

  /**
   * Where a line has several numbers before it, they are lit as one.
   * @param {Place} place
   */
  #clueLight([row, column]) {
    const { labels, bounds } = this.puzzle;
    /** A number may stand out a little from the cell that has its middle. @type {(at: number, starts: number[], edge: number) => number} */
    const farthest = (at, starts, edge) => (at >= 0 ? at : Math.min(at, ...starts.map((start) => Math.max(start - 0.4, edge))));
    const top = farthest(row, labels.filter(([, x]) => x === column).map(([y]) => y), bounds[1]);
    const left = farthest(column, labels.filter(([y]) => y === row).map(([, x]) => x), bounds[0]);
    const [x, y, width, height] = [left, top, column + 1 - left, row + 1 - top].map((cells) => cells * data.cell);
    return `<rect class="clue" x="${x + 1.5}" y="${y + 1.5}" width="${width - 3}" height="${height - 3}"/>`;
  }

  /** @param {Lights} lights */
  #light({ clues = [], cause = [], supposed = [], effect = [], wrong = [], conflict = [] }) {
    const side = data.cell;
    /** @type {(name: string, inset: number) => (place: Place) => string} */
    const square = (name, inset) => ([row, column]) =>
      `<rect class="${name}" x="${column * side + inset}" y="${row * side + inset}" ` +
      `width="${side - 2 * inset}" height="${side - 2 * inset}"/>`;
    const corner = (/** @type {Place} */ [row, column]) =>
      `<path class="conflict" d="M${(column + 1) * side - 1} ${row * side + 1}v11l-11-11z"/>`;
    const places = (/** @type {number[]} */ cells) => [...new Set(cells)].map((cell) => placeOf(this.puzzle, cell));
    const decided = new Set([...effect, ...supposed]);
    byId("lights").innerHTML = [
      ...places(cause.filter((cell) => !decided.has(cell))).map(square("cause", 1)),
      ...clues.map((place) => this.#clueLight(place)),
      ...places(supposed).map(square("supposed", 2)),
      ...places(effect).map(square("effect", 2)),
      ...places(wrong).map(square("wrong", 2)),
      ...places([...wrong, ...conflict]).map(corner),
    ].join("");
  }
}
