// Where cells lie, and what they and their marks are called.

import { phrase } from "./dom.js";
import { OPEN } from "./game.js";

/** @import { Place, Puzzle } from "./types.js" */

/** Up, down, left and right, in the order in which looks.rs numbers the settings. @type {Place[]} */
export const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** The two sides that each piece of a line joins. @type {Record<string, number[]>} */
export const PIECES = { "─": [2, 3], "│": [0, 1], "┌": [1, 3], "┐": [1, 2], "└": [0, 3], "┘": [0, 2] };

/** @type {Record<string, string>} */
const MARK_NAMES = {
  [OPEN]: "open", "#": "filled", ".": "empty", 0: "empty", "=": "path", "-": "across", "─": "across",
  "|": "down", "│": "down", "┌": "right-down", "┐": "left-down", "└": "right-up", "┘": "left-up",
};

/** @param {string} mark */
export function markName(mark) {
  return mark in MARK_NAMES ? phrase(`mark-${MARK_NAMES[mark]}`) : String(parseInt(mark, 36) || mark);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @returns {Place}
 */
export function placeOf({ width }, cell) {
  return [Math.floor(cell / width), cell % width];
}

/**
 * The cell at a place, if the grid has it.
 * @param {Puzzle} puzzle
 * @param {Place} place
 */
export function cellAt({ width, height }, [row, column]) {
  return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : undefined;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {Place} offset
 */
export function beside(puzzle, cell, [down, right]) {
  const [row, column] = placeOf(puzzle, cell);
  return cellAt(puzzle, [row + down, column + right]);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function cellName(puzzle, cell) {
  const [row, column] = placeOf(puzzle, cell);
  return `R${row + 1}C${column + 1}`;
}

/**
 * A cell's name, with the clues in it and at the ends of its lines.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function cellDescription(puzzle, cell) {
  const [row, column] = placeOf(puzzle, cell);
  /** @type {Record<string, (y: number, x: number) => boolean>} */
  const places = {
    here: (y, x) => y === row && x === column,
    left: (y, x) => y === row && x < 0,
    right: (y, x) => y === row && x >= puzzle.width,
    above: (y, x) => x === column && y < 0,
    below: (y, x) => x === column && y === puzzle.height,
  };
  const clues = Object.entries(places).flatMap(([name, holds]) => {
    const texts = puzzle.labels.filter(([y, x]) => holds(y, x)).map(([, , text]) => text);
    return texts.length > 0 ? [phrase(`clue-${name}`, { clue: texts.join(" ") })] : [];
  });
  return [cellName(puzzle, cell), ...clues].join(", ");
}
