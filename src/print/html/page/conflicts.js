// The marks that can be seen to break a printed rule. Knows nothing of the solution.

import { OPEN } from "./game.js";
import { SIDES, beside } from "./grid.js";

/** @import { Puzzle, Restriction } from "./types.js" */

/**
 * @param {Puzzle} puzzle
 * @param {string[]} marks
 */
export function conflicts(puzzle, marks) {
  return [...new Set(puzzle.restrictions.flatMap((rule) => breaking(puzzle, marks, rule)))];
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} marks
 * @param {Restriction} rule
 * @returns {number[]}
 */
function breaking(puzzle, marks, rule) {
  const isMarked = (/** @type {number} */ cell) => marks[cell] !== OPEN;
  if ("distinct" in rule) {
    const cells = rule.distinct.filter(isMarked);
    return cells.filter((cell) => cells.some((other) => other !== cell && marks[other] === marks[cell]));
  }
  if ("most" in rule) {
    const held = rule.marks.filter(([cell, symbols]) => symbols.includes(marks[cell]));
    return held.length > rule.most ? held.map(([cell]) => cell) : [];
  }
  if ("blocks" in rule) {
    const reached = new Set([rule.cell]);
    for (const cell of reached) {
      for (const next of SIDES.map((side) => beside(puzzle, cell, side))) {
        if (next !== undefined && marks[next] === "#") reached.add(next);
      }
    }
    return reached.size - 1 > rule.blocks ? [...reached] : [];
  }
  const cells = "rising" in rule ? rule.rising : rule.cells;
  const marked = cells.filter(isMarked);
  const [digits, open] = [marked.map((cell) => parseInt(marks[cell], 36)), cells.length - marked.length];
  let holds;
  if ("rising" in rule) holds = open > 0 || digits[0] < digits[1];
  else if ("oneOf" in rule) holds = rule.oneOf.some((list) => digits.every((digit) => times(digit, digits) <= times(digit, list)));
  else if ("runs" in rule) holds = canHoldRuns(cells.map((cell) => marks[cell]).join(""), rule.runs);
  else if ("seen" in rule) holds = open > 0 || digits.filter((digit, at) => digit > Math.max(0, ...digits.slice(0, at))).length === rule.seen;
  else {
    const sum = digits.reduce((all, digit) => all + digit, 0);
    holds = open === 0 ? sum === rule.sum : sum + open <= rule.sum;
  }
  return holds ? [] : marked;
}

/** @type {(digit: number, list: number[]) => number} */
function times(digit, list) {
  return list.filter((other) => other === digit).length;
}

/**
 * @param {string} line
 * @param {number[]} runs
 */
function canHoldRuns(line, runs) {
  // The finished line in its shortest form, where each gap may stretch. `reached` holds places in it.
  const pattern = `.${runs.map((run) => "#".repeat(run) + ".").join("")}`;
  let reached = new Set([0]);
  for (const mark of line) {
    const onward = [...reached].flatMap((at) => (pattern[at] === "." ? [at, at + 1] : [at + 1]));
    reached = new Set(onward.filter((at) => at < pattern.length && (mark === OPEN || mark === pattern[at])));
  }
  return reached.has(pattern.length - 1) || reached.has(pattern.length - 2);
}
