// Playing: moves, checks, hints and the finish.

import { say, tell } from "./caption.js";
import { conflicts } from "./conflicts.js";
import { byId, element, enable, isForControl, onClicks, phrase, press } from "./dom.js";
import { EMPTY, OPEN } from "./game.js";
import { cellName } from "./grid.js";
import { findHint } from "./hints.js";
import { Pen } from "./pen.js";
import { listenToPointer } from "./pointer.js";
import { recall, remember } from "./store.js";
import { layTicks, showTicks } from "./ticks.js";
import { clock, isTimerShown, startTimer } from "./timer.js";

/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Lights } from "./types.js" */

export class Play {
  /** The hint on show, and its picture once it is being explained. @type {(Hint & { frame?: number }) | undefined} */
  #hint;

  /**
   * @param {Board} board
   * @param {Game} game
   * @param {AbortSignal} signal Ends the listening.
   */
  constructor(board, game, signal) {
    this.board = board;
    this.game = game;
    this.pen = new Pen(board, game, () => this.#move());
    layTicks(game);
    startTimer(game, signal);
    this.#listen(signal);
    this.#move();
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { board, game, pen } = this;
    listenToPointer(
      board,
      (path, isSecond) => {
        pen.draw(path, isSecond);
        board.show(game.position, {});
      },
      (isKept) => this.#move(() => isKept || game.revert()),
      signal,
    );
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    // After a click on a button, the keys still play.
    const backToGrid = (/** @type {MouseEvent} */ { detail, target }) =>
      detail > 0 && target instanceof Element && target.closest("button") && board.cells[board.cursor].focus({ preventScroll: true });
    document.addEventListener("click", backToGrid, { signal });
    const actions = {
      undo: () => this.#move(() => game.undo()),
      redo: () => this.#move(() => game.redo()),
      restart: () => this.#move(() => game.restart()),
      conflicts: () => this.#move(() => remember("conflicts", !recall("conflicts"))),
      notes: () => pen.toggleNotes(),
      check: () => this.#check(),
      hint: () => this.#nextPress(),
      earlier: () => this.#explain(-1),
      later: () => this.#explain(1),
    };
    onClicks(actions, signal);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (isForControl(event) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      this.#move(() => (key === "y" || event.shiftKey ? this.game.redo() : this.game.undo()));
    } else if (this.pen.type(event)) {
      this.board.cells[this.board.cursor].focus();
      this.#move();
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Ends a move, and with it any hint.
   * @param {() => unknown} [change]
   */
  #move(change) {
    const { game } = this;
    change?.();
    game.commit();
    this.#hint = undefined;
    if (game.isSolved()) {
      const time = isTimerShown() ? phrase("time", { time: clock(game.seconds) }) : "";
      say("solved", element("strong", {}, phrase("solved")), " ", time);
    } else {
      say("plain", ...(game.isFull() ? [phrase("full")] : []));
    }
    this.#show({ clues: game.puzzle.doubtful });
  }

  /** @param {Lights} lights */
  #show(lights) {
    const { game } = this;
    const [isSolved, showsConflicts] = [game.isSolved(), recall("conflicts") === true];
    const conflict = showsConflicts ? conflicts(game.puzzle, game.position.marks) : [];
    // Once it is solved, what she left open is known to be empty, and so each ship gets its shape.
    this.board.show(game.position, { ...lights, conflict }, isSolved ? EMPTY : OPEN);
    byId("paper").classList.toggle("solved", isSolved);
    press("conflicts", showsConflicts);
    enable("undo", game.work.past.length > 0);
    enable("redo", game.work.future.length > 0);
    showTicks(game);
    this.#showHintButtons();
  }

  #showHintButtons() {
    const { frame, frames = [] } = this.#hint ?? {};
    const isExplaining = frame !== undefined;
    byId("hint").textContent = phrase(!this.#hint ? "hint" : isExplaining || frames.length === 0 ? "fill" : "why");
    byId("side").classList.toggle("explaining", isExplaining);
    byId("pages").hidden = !isExplaining || frames.length < 2;
    byId("page").textContent = `${(frame ?? 0) + 1} / ${frames.length}`;
    enable("earlier", (frame ?? 0) > 0);
    enable("later", (frame ?? 0) + 1 < frames.length);
  }

  #check() {
    const { game } = this;
    const wrong = game.mistakes();
    this.#move();
    if (game.isSolved()) return;
    if (wrong.length > 0) {
      const cells = [...wrong.slice(0, 8).map((cell) => cellName(game.puzzle, cell)), ...(wrong.length > 8 ? ["…"] : [])];
      say("bad", phrase("wrong", { cells: cells.join(", ") }));
    } else if (game.puzzle.isUnique) {
      say("good", phrase("right", { count: game.lacking().length }));
    } else {
      say("plain", phrase("unproved"));
    }
    this.#show({ wrong });
  }

  /** The three presses of a hint: where to look, why, and the mark. */
  #nextPress() {
    const { game } = this;
    const hint = this.#hint;
    if (hint && hint.frame === undefined && hint.frames.length > 0) return this.#explain(0);
    if (hint) return this.#move(() => hint.sets.forEach(([cell, mark]) => game.write(cell, mark)));
    if (game.mistakes().length > 0 || game.isSolved()) return this.#check();
    const found = findHint(game.puzzle, game.position);
    const cell = found?.sets[0][0] ?? game.lacking()[0];
    if (cell === undefined) return say("plain", phrase("stuck"));
    this.#hint = found ?? { sets: [[cell, game.sure[cell]]], frames: [], first: 0 };
    say("plain", phrase(found ? "look" : "reveal", { cell: cellName(game.puzzle, cell) }));
    this.#show({ effect: [cell], clues: found?.frames[found.frames.length - 1].lights.clues });
  }

  /** @param {number} stride */
  #explain(stride) {
    const hint = this.#hint;
    if (!hint) return;
    hint.frame = Math.max(0, Math.min(hint.frames.length - 1, (hint.frame ?? hint.first) + stride));
    const frame = hint.frames[hint.frame];
    tell(frame);
    this.board.show(frame.scene, frame.lights);
    this.#showHintButtons();
  }
}
