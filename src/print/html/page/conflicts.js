// The marks that can be seen to break a printed rule. Knows nothing of the solution.

import { OPEN } from "./game.js";
import { SIDES, beside, placeOf } from "./grid.js";

/** @import { Puzzle, Restriction } from "./types.js" */

/**
 * @param {Puzzle} puzzle
 * @param {string[]} marks
 */
export function conflicts(puzzle, marks) {
  return [...new Set(puzzle.restrictions.flatMap((rule) => breaking(puzzle, marks, rule)))];
}

/**
 * Whether a mark in a cell could break a rule.
 * @param {Puzzle} puzzle
 * @param {Restriction} rule
 * @param {number} cell
 */
export function concerns(puzzle, rule, cell) {
  if ("most" in rule) return rule.marks.some(([other]) => other === cell);
  if (!("blocks" in rule)) return ("distinct" in rule ? rule.distinct : "rising" in rule ? rule.rising : rule.cells).includes(cell);
  const [from, to] = [placeOf(puzzle, rule.cell), placeOf(puzzle, cell)];
  return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) <= rule.blocks + 1;
}

/**
 * The cells whose marks break a rule.
 * @param {Puzzle} puzzle
 * @param {string[]} marks
 * @param {Restriction} rule
 * @returns {number[]}
 */
export function breaking(puzzle, marks, rule) {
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
    const [shaded, possible] = ["#", `#${OPEN}`].map((through) => reach(puzzle, marks, rule.cell, through, rule.blocks + 1));
    return shaded.length - 1 > rule.blocks ? shaded : possible.length - 1 < rule.blocks ? possible : [];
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

/**
 * A cell, and those that are joined to it through certain marks.
 * @param {Puzzle} puzzle
 * @param {string[]} marks
 * @param {number} from
 * @param {string} through
 * @param {number} enough It may stop once it has found so many others.
 */
function reach(puzzle, marks, from, through, enough) {
  const reached = new Set([from]);
  for (const cell of reached) {
    if (reached.size > enough) break;
    for (const next of SIDES.map((side) => beside(puzzle, cell, side))) {
      if (next !== undefined && through.includes(marks[next])) reached.add(next);
    }
  }
  return [...reached];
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
