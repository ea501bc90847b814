// Playing: the pointer, the keys, the palette, and checks and hints.

import { markName } from "./board.js";
import { lightsOf, say, told } from "./caption.js";
import { byId, counted, element, enable } from "./dom.js";
import { OPEN } from "./game.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Lights } from "./types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Play {
  /** The mark that the drag in progress lays down. @type {string | undefined} */
  #stroke;
  /** What the hint on show would fill in. @type {[number, string][]} */
  #offered = [];
  #isNoting = false;

  /**
   * @param {Board} board
   * @param {Game} game
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(board, game, signal) {
    this.board = board;
    this.game = game;
    /** Numbers are typed into the chosen cell. Other marks are painted with the chosen pen. */
    this.isTyping = board.symbols.every((symbol) => /[0-9a-z]/.test(symbol));
    this.pen = board.symbols[0];
    byId("board").dataset.input = this.isTyping ? "typing" : "painting";
    byId("notes").hidden = !this.isTyping;
    this.#layPalette();
    this.#listen(signal);
    this.#refresh();
  }

  #layPalette() {
    const button = (/** @type {string} */ mark) => {
      const name = mark === OPEN ? "erase" : markName(mark);
      const made = element("button", { "aria-label": name, title: name, "data-mark": mark });
      const look = mark === OPEN ? '<use href="#eraser"/>' : this.board.sample(mark);
      const side = this.board.data.cell;
      made.innerHTML = `<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">${look}</svg>`;
      made.addEventListener("click", () => this.#choose(mark));
      return made;
    };
    byId("palette").replaceChildren(...[...this.board.symbols, OPEN].map(button));
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const cells = byId("cells");
    cells.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    cells.addEventListener("pointermove", (event) => this.#drag(event), { signal });
    cells.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    cells.addEventListener("keydown", (event) => this.#key(event), { signal });
    document.addEventListener("pointerup", () => this.#lift(true), { signal });
    // The browser cancels a touch that turns into scrolling.
    document.addEventListener("pointercancel", () => this.#lift(false), { signal });
    document.addEventListener("keydown", (event) => this.#shortcut(event), { signal });
    const actions = {
      undo: () => this.#move(() => this.game.undo()),
      redo: () => this.#move(() => this.game.redo()),
      restart: () => this.#move(() => this.game.restart()),
      notes: () => this.#toggleNotes(),
      check: () => this.#check(),
      hint: () => this.#hint(),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", action, { signal });
    }
  }

  /** @param {PointerEvent} event */
  #cellUnder({ clientX, clientY }) {
    const cell = document.elementFromPoint(clientX, clientY)?.getAttribute("data-cell");
    return cell ? Number(cell) : undefined;
  }

  /**
   * The mark that a click leaves. Of two symbols it goes round: the pen's, the other, none.
   * @param {number} cell
   */
  #markAfter(cell) {
    const { symbols } = this.board;
    const mark = this.game.position.marks[cell];
    if (symbols.length > 2 || this.pen === OPEN) return mark === this.pen ? OPEN : this.pen;
    const round = [this.pen, ...symbols.filter((symbol) => symbol !== this.pen), OPEN];
    return round[(round.indexOf(mark) + 1) % round.length];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const cell = this.#cellUnder(event);
    if (cell === undefined || !event.isPrimary) return;
    this.board.moveCursor(cell);
    if (this.isTyping) return;
    const { symbols } = this.board;
    const isToggle = symbols.length === 2 && this.game.position.marks[cell] !== symbols[1];
    const second = isToggle ? symbols[1] : OPEN;
    const first = this.game.start[cell] === OPEN ? this.#markAfter(cell) : this.pen;
    this.#stroke = event.button === 0 ? first : second;
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#stroke === undefined) return;
    const cell = this.#cellUnder(event);
    if (cell === undefined) return;
    // A quick drag skips cells, so fill in the straight run from the last one.
    const [from, to] = [this.board.cursor, cell].map((end) => this.board.position(end));
    const stride = from[0] === to[0] ? 1 : from[1] === to[1] ? this.board.puzzle.width : Infinity;
    const last = Math.max(cell, this.board.cursor);
    for (let at = Math.min(cell, this.board.cursor); at <= last; at += stride) {
      this.game.write(at, this.#stroke);
    }
    this.game.write(cell, this.#stroke);
    this.board.moveCursor(cell);
    this.board.show(this.game.position, {});
  }

  /** @param {boolean} isKept */
  #lift(isKept) {
    if (this.#stroke === undefined) return;
    this.#stroke = undefined;
    this.#move(() => isKept || this.game.revert());
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { cursor, symbols } = this.board;
    const { key } = event;
    const numbered = this.isTyping ? undefined : symbols[Number(key) - 1];
    const symbol = symbols.includes(key.toLowerCase()) ? key.toLowerCase() : numbered;
    if (key in ARROWS) {
      this.board.moveCursor(this.board.beside(cursor, ARROWS[key]) ?? cursor);
      this.board.cells[this.board.cursor].focus();
    } else if (symbol) {
      this.#enter(symbol);
    } else if (key === "Backspace" || key === "Delete") {
      this.#enter(OPEN);
    } else if ((key === " " || key === "Enter") && !this.isTyping) {
      this.#enter(this.#markAfter(cursor));
    } else if (key.toLowerCase() === "n" && this.isTyping) {
      this.#toggleNotes();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.#move(() => (key === "y" || event.shiftKey ? this.game.redo() : this.game.undo()));
  }

  /** @param {string} mark */
  #choose(mark) {
    if (this.isTyping) return this.#enter(mark);
    this.pen = mark;
    this.#showButtons();
  }

  /** @param {string} mark */
  #enter(mark) {
    const { cursor } = this.board;
    const isNote = this.#isNoting && mark !== OPEN;
    this.#move(() => (isNote ? this.game.note(cursor, mark) : this.game.write(cursor, mark)));
  }

  #toggleNotes() {
    this.#isNoting = !this.#isNoting;
    this.#showButtons();
  }

  /** @param {() => unknown} change */
  #move(change) {
    change();
    this.game.commit();
    this.#refresh();
  }

  #refresh() {
    const isFull = this.game.openCells().length === 0;
    if (this.game.isSolved()) say("good", "Solved. That is the one solution.");
    else if (isFull) say("plain", "The grid is full, but not known to be right. Try Check.");
    else say("plain");
    this.#show({});
  }

  /**
   * @param {Lights} lights
   * @param {[number, string][]} offered
   */
  #show(lights, offered = []) {
    this.#offered = offered;
    this.board.show(this.game.position, lights);
    this.#showButtons();
  }

  #showButtons() {
    enable("undo", this.game.past.length > 0);
    enable("redo", this.game.future.length > 0);
    byId("hint").textContent = this.#offered.length > 0 ? "Fill it in" : "Hint";
    byId("notes").setAttribute("aria-pressed", String(this.#isNoting));
    for (const button of this.isTyping ? [] : byId("palette").children) {
      button.setAttribute("aria-pressed", String(button.getAttribute("data-mark") === this.pen));
    }
  }

  #check() {
    const wrong = this.game.mistakes();
    const { verdict } = this.game.puzzle;
    const left = counted(this.game.openCells().length, "cell");
    if (this.game.isSolved()) return this.#refresh();
    if (wrong.length > 0) {
      const names = wrong.slice(0, 8).map((cell) => this.board.names[cell].split(",")[0]);
      const more = wrong.length > names.length ? " and more" : "";
      say("bad", `${counted(wrong.length, "wrong mark")}: ${names.join(", ")}${more}.`);
    } else if (verdict === "unique") {
      say("good", `All right so far, with ${left} to go.`);
    } else if (verdict === "none") {
      say("bad", "No marks can be right: the puzzle has no solution.");
    } else {
      say("plain", "No mark goes against the steps. The cells that they leave open cannot be checked.");
    }
    this.#show({ wrong });
  }

  #hint() {
    const offered = this.#offered;
    if (offered.length > 0) {
      return this.#move(() => offered.forEach(([cell, mark]) => this.game.write(cell, mark)));
    }
    if (this.game.mistakes().length > 0 || this.game.isSolved()) return this.#check();
    const steps = this.game.nextSteps();
    const step = steps.pop();
    if (!step) return this.#reveal();
    const before = steps.flatMap((earlier) => told(earlier));
    const summary = element("summary", {}, `First, ${counted(steps.length, "step")} to narrow the choices`);
    const folded = steps.length > 1 ? [element("details", {}, summary, ...before)] : before;
    say("plain", ...folded, ...told(step));
    const sets = step.sets.filter(([cell]) => this.game.position.marks[cell] === OPEN);
    this.#show(lightsOf({ ...step, sets }), sets);
  }

  /** Offers a cell of the solution, where the rules have run out. */
  #reveal() {
    const cell = this.game.openCells().find((open) => this.game.sure[open] !== OPEN);
    if (cell === undefined) return say("plain", "The rules go no further from here.");
    say("plain", "The rules go no further from here, but the lit cell can be taken from the solution.");
    this.#show({ effect: [cell] }, [[cell, this.game.sure[cell]]]);
  }
}
