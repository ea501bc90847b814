// Finds the shortest way from a reader's marks to one more cell. The page has no solver: it has the solve,
// which earlier steps each step rests on, and the printed rules.

import { findElimination } from "./elimination.js";
import { framesOf, knowing, learn } from "./frames.js";
import { OPEN } from "./game.js";

/** @import { Frame, Mark, Position, Puzzle, Step } from "./types.js" */

/**
 * A hint: the marks that it leads to, its pictures, and the first picture of its last step.
 * @typedef {{ sets: Mark[], frames: Frame[], first: number }} Hint
 */

/**
 * @param {Puzzle} puzzle
 * @param {Position} position It has no wrong mark.
 * @returns {Hint | undefined}
 */
export function findHint(puzzle, position) {
  const { steps } = puzzle;
  const isOpen = (/** @type {Mark} */ [cell]) => position.marks[cell] === OPEN;
  const isLeft = (/** @type {Mark} */ [cell, symbol]) =>
    position.marks[cell] === OPEN && (position.notes[cell] === "" || position.notes[cell].includes(symbol));
  // Having made a step's marks, the reader may still not know which candidates it strikes elsewhere.
  const narrows = (/** @type {Step} */ { sets, removes }) => !sets.some(isOpen) && (sets.length + removes.length === 0 || removes.some(isLeft));

  // For each step, the narrowing steps that the reader must still be shown first, or null if it rests on an open cell.
  /** @type {(Set<number> | null)[]} */
  const needs = [];
  for (const step of steps) {
    const waits = step.after.some((at) => steps[at].sets.some(isOpen) || (narrows(steps[at]) && !needs[at]));
    const narrowing = step.after.filter((at) => narrows(steps[at])).flatMap((at) => [at, ...(needs[at] ?? [])]);
    needs.push(waits ? null : new Set(narrowing));
  }
  const way = (/** @type {number} */ at) => [...(needs[at] ?? []), at].sort((a, b) => a - b).map((one) => steps[one]);
  const cost = (/** @type {number} */ at) => way(at).reduce((sum, step) => sum + step.size ** 2, 0);
  const ready = [...steps.keys()].filter((at) => needs[at] && steps[at].sets.some(isOpen));
  const best = ready.map((at) => [cost(at), at]).sort((a, b) => a[0] - b[0] || a[1] - b[1])[0];
  // Trying each mark in a cell is the duller argument, so a few plain steps come before it.
  const isPlain = best && best[0] <= puzzle.symbols.length && way(best[1]).every(({ size }) => size <= 1);
  const direct = isPlain ? undefined : findElimination(puzzle, position.marks);
  if (direct && (!best || direct.size ** 2 < best[0])) return hintOf(puzzle, position, [direct], []);
  if (!best) return undefined;
  const isDone = (/** @type {Step} */ step) => !narrows(step) && !step.sets.some(isOpen);
  return hintOf(puzzle, position, way(best[1]), steps.slice(0, best[1]).filter(isDone));
}

/**
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {Step[]} told The last of them decides a cell.
 * @param {Step[]} done What the reader is taken to know.
 * @returns {Hint}
 */
function hintOf(puzzle, position, told, done) {
  let known = learn(knowing(position.marks), ...done);
  const rows = told.map((step) => {
    const frames = framesOf(puzzle, step, known);
    known = learn(known, step);
    return frames;
  });
  const frames = rows.flat();
  // The mark itself waits for the third press.
  frames[frames.length - 1].scene.marks = position.marks;
  const sets = told[told.length - 1].sets.filter(([cell]) => position.marks[cell] === OPEN);
  return { sets, frames, first: frames.length - rows[rows.length - 1].length };
}
