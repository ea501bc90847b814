// The board: print's drawing of the puzzle, the marks, the lights, and over them a grid of elements for
// the pointer, the keyboard and screen readers.

import { byId, element } from "./dom.js";
import { OPEN } from "./game.js";

/** @import { Data, Lights, Position, Puzzle } from "./types.js" */

/** Rows down and columns right, in the order in which looks.rs numbers the settings. */
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]];
/** Round the picture, in cells: half a heavy line, and room for a light. */
const MARGIN = 0.15;
/** Above and left of that, for the names of the rows and columns, which the sentences use. */
const RULER = 0.45;

/** @type {Record<string, string>} */
const MARK_NAMES = {
  [OPEN]: "open", "#": "filled", ".": "empty", 0: "empty", "=": "path",
  "-": "across", "─": "across", "|": "down", "│": "down",
  "┌": "right and down", "┐": "left and down", "└": "right and up", "┘": "left and up",
};

/** @param {string} mark */
export function markName(mark) {
  return MARK_NAMES[mark] ?? String(parseInt(mark, 36) || mark);
}

export class Board {
  /** The cell that has the keyboard. */
  cursor = 0;
  /** What each cell shows, so that a move redraws only what it changes. @type {string[]} */
  #shown = [];

  /**
   * @param {Data} data
   * @param {Puzzle} puzzle
   */
  constructor(data, puzzle) {
    this.data = data;
    this.puzzle = puzzle;
    this.symbols = [...puzzle.symbols];
    this.start = [...puzzle.start];
    this.names = this.start.map((_, cell) => this.#name(cell));
    this.cells = this.start.map((mark, cell) =>
      element("div", {
        role: "gridcell",
        tabindex: "-1",
        "data-cell": String(cell),
        "aria-readonly": String(mark !== OPEN),
      }),
    );
    this.#lay();
    this.moveCursor(Math.max(0, this.start.indexOf(OPEN)));
  }

  #lay() {
    const { width, height, bounds, layers } = this.puzzle;
    const [left, top] = [bounds[0] - MARGIN - RULER, bounds[1] - MARGIN - RULER];
    const [across, down] = [bounds[2] + MARGIN - left, bounds[3] + MARGIN - top];
    for (const [name, cells] of Object.entries({ left, top, across, down, width, height })) {
      byId("board").style.setProperty(`--${name}`, String(cells));
    }
    const view = [left, top, across, down].map((cells) => cells * this.data.cell);
    byId("picture").setAttribute("viewBox", view.join(" "));
    byId("under").innerHTML = this.data.drawings[layers[0]];
    byId("over").innerHTML = this.data.drawings[layers[1]];
    byId("rulers").innerHTML = this.#rulers(left + 0.3, top + 0.3);
    const place = (/** @type {number} */ cell) => {
      const [row, column] = this.position(cell);
      return `<g transform="translate(${column * this.data.cell} ${row * this.data.cell})"/>`;
    };
    byId("marks").innerHTML = this.start.map((_, cell) => place(cell)).join("");
    const row = (/** @type {number} */ at) => this.cells.slice(at * width, (at + 1) * width);
    const rows = Array.from({ length: height }, (_, at) => element("div", { role: "row" }, ...row(at)));
    byId("cells").replaceChildren(...rows);
  }

  /**
   * The names of the rows at `left` and of the columns at `top`.
   * @param {number} left
   * @param {number} top
   */
  #rulers(left, top) {
    const { cell } = this.data;
    /** @type {(name: string, x: number, y: number) => string} */
    const text = (name, x, y) => `<text x="${x * cell}" y="${y * cell}" dy="0.35em">${name}</text>`;
    const rows = Array.from({ length: this.puzzle.height }, (_, at) => text(`R${at + 1}`, left, at + 0.5));
    const columns = Array.from({ length: this.puzzle.width }, (_, at) => text(`C${at + 1}`, at + 0.5, top));
    return [...rows, ...columns].join("");
  }

  /**
   * A cell's row and column.
   * @param {number} cell
   * @returns {[number, number]}
   */
  position(cell) {
    return [Math.floor(cell / this.puzzle.width), cell % this.puzzle.width];
  }

  /**
   * The cell so many rows down and columns right, if the grid has it.
   * @param {number} cell
   * @param {number[]} offset
   */
  beside(cell, [down, right]) {
    const { width, height } = this.puzzle;
    const [row, column] = this.position(cell);
    const isInside = row + down >= 0 && row + down < height && column + right >= 0 && column + right < width;
    return isInside ? cell + down * width + right : undefined;
  }

  /**
   * Where a cell is, with the clues in it and at the ends of its lines.
   * @param {number} cell
   */
  #name(cell) {
    const { width, height, labels } = this.puzzle;
    const [row, column] = this.position(cell);
    /** @type {[string, number, number][]} */
    const places = [
      ["clue", row, column], ["left", row, -1], ["right", row, width],
      ["above", -1, column], ["below", height, column],
    ];
    const clues = places.flatMap(([name, y, x]) =>
      labels.filter((label) => label[0] === y && label[1] === x).map((label) => `${name} ${label[2]}`),
    );
    return [`R${row + 1}C${column + 1}`, ...clues].join(", ");
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
  }

  /**
   * A symbol as it looks with no marks beside it.
   * @param {string} symbol
   */
  sample(symbol) {
    const tables = this.puzzle.tables[this.symbols.indexOf(symbol)];
    const table = this.data.tables[tables[Math.max(0, this.start.indexOf(OPEN))]];
    // The last setting has other marks all round, which finishes a shape.
    return this.data.drawings[table[table.length - 1]];
  }

  /**
   * @param {string[]} marks
   * @param {number} cell
   */
  #look(marks, cell) {
    const table = this.data.tables[this.puzzle.tables[this.symbols.indexOf(marks[cell])][cell]];
    const setting = SIDES.reduce((sum, side, at) => {
      const next = marks[this.beside(cell, side) ?? -1] ?? OPEN;
      return sum + 3 ** at * (next === OPEN ? 0 : next === marks[cell] ? 1 : 2);
    }, 0);
    return this.data.drawings[table[table.length > 1 ? setting : 0]];
  }

  /**
   * Small copies of the noted symbols, each in its own place.
   * @param {string} notes
   */
  #notes(notes) {
    const perRow = Math.max(3, Math.ceil(Math.sqrt(this.symbols.length)));
    const { cell } = this.data;
    const small = (/** @type {string} */ symbol) => {
      const at = this.symbols.indexOf(symbol);
      const [x, y] = [at % perRow, Math.floor(at / perRow)].map((n) => cell * (0.05 + (0.9 * (n + 0.5)) / perRow));
      const place = `translate(${x} ${y}) scale(${1.4 / perRow}) translate(${-cell / 2} ${-cell / 2})`;
      return `<g class="note" transform="${place}">${this.sample(symbol)}</g>`;
    };
    return [...notes].map(small).join("");
  }

  /**
   * @param {Position} position
   * @param {Lights} lights
   */
  show({ marks, notes }, lights) {
    const drawn = byId("marks").children;
    marks.forEach((mark, cell) => {
      const isGiven = this.start[cell] !== OPEN;
      const noted = notes[cell] ?? "";
      const look = isGiven ? "" : mark === OPEN ? this.#notes(noted) : this.#look(marks, cell);
      if (look !== this.#shown[cell]) drawn[cell].innerHTML = this.#shown[cell] = look;
      const label = [
        `${this.names[cell]}: ${isGiven ? "given, " : ""}${markName(mark)}`,
        ...[...noted].map((symbol) => `maybe ${markName(symbol)}`),
        ...(lights.wrong?.includes(cell) ? ["wrong"] : []),
      ];
      this.cells[cell].setAttribute("aria-label", label.join(", "));
    });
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

  /** @param {Lights} lights */
  #light({ clues = [], cause = [], supposed = [], effect = [], wrong = [] }) {
    const side = this.data.cell;
    /** @type {(name: string, inset: number) => (place: [number, number]) => string} */
    const square = (name, inset) => ([row, column]) =>
      `<rect class="${name}" x="${column * side + inset}" y="${row * side + inset}" ` +
      `width="${side - 2 * inset}" height="${side - 2 * inset}"/>`;
    const places = (/** @type {number[]} */ cells) => cells.map((cell) => this.position(cell));
    const decided = new Set([...effect, ...supposed]);
    byId("lights").innerHTML = [
      ...places(cause.filter((cell) => !decided.has(cell))).map(square("cause", 0)),
      ...clues.map(square("clue", 1.5)),
      ...places(supposed).map(square("supposed", 2)),
      ...places(effect).map(square("effect", 2)),
      ...places(wrong).map(square("wrong", 2)),
    ].join("");
  }
}
