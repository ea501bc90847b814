// A step made on the spot: a cell in which all marks but one break a printed rule. It serves a reader who has
// left the path of the solve, and whose marks now settle a cell that the solve had to argue for.

import { breaking, concerns } from "./conflicts.js";
import { OPEN } from "./game.js";
import { PIECES, cellName, placeOf } from "./grid.js";

/** @import { Case, Mark, Puzzle, Restriction, Step } from "./types.js" */

/**
 * The smallest such step.
 * @param {Puzzle} puzzle
 * @param {string[]} marks
 * @returns {Step | undefined}
 */
export function findElimination(puzzle, marks) {
  const steps = marks.flatMap((mark, cell) => (mark === OPEN && eliminate(puzzle, marks, cell)) || []);
  return steps.sort((a, b) => a.size - b.size)[0];
}

/**
 * Explanations are in English in every language, so they name no mark but a number.
 * @param {Puzzle} puzzle
 * @param {string[]} marks
 * @param {number} cell
 * @returns {Step | undefined}
 */
function eliminate(puzzle, marks, cell) {
  const [name, sure] = [cellName(puzzle, cell), puzzle.sure[cell]];
  if (sure === OPEN) return undefined;
  const rules = puzzle.restrictions.filter((rule) => concerns(puzzle, rule, cell) && breaking(puzzle, marks, rule).length === 0);
  const isNumber = /\w/.test(sure);
  const isRepeat = (/** @type {Restriction} */ rule) => "distinct" in rule || (isNumber && "most" in rule);
  const called = (/** @type {string} */ symbol) => (isNumber ? String(parseInt(symbol, 36) || "empty") : "marked as shown");
  /** @type {[Mark[], Case[], number[]]} */
  const [removes, cases, cells] = [[], [], []];
  for (const symbol of puzzle.symbols.replace(sure, "")) {
    const tried = marks.with(cell, symbol);
    const broken = rules.filter((rule) => breaking(puzzle, tried, rule).length > 0);
    const rule = broken.find(isRepeat) ?? broken[0];
    if (!rule) return undefined;
    cells.push(...breaking(puzzle, tried, rule));
    if (isNumber) removes.push([cell, symbol]);
    if (isRepeat(rule)) continue;
    const texts = [`Suppose that ${name} is ${called(symbol)}.`];
    cases.push({ sets: [[cell, symbol]], removes: [], signs: [], texts, fails: objection(rule, symbol) });
  }
  const reasons = [...(removes.length > cases.length ? ["repeat a lit number"] : []), ...(cases.length > 0 ? ["break a rule"] : [])];
  return {
    text: `Anything else in ${name} would ${reasons.join(" or ")}, so ${isNumber ? `it is ${called(sure)}` : "just one mark is left for it"}.`,
    size: cases.length + 1,
    sets: [[cell, sure]],
    removes,
    signs: [],
    after: [],
    clues: rules.flatMap((rule) => ("blocks" in rule && cells.includes(rule.cell) ? [placeOf(puzzle, rule.cell)] : [])),
    cells,
    cases,
    chain: [],
  };
}

/**
 * @param {Restriction} rule
 * @param {string} symbol The mark that breaks it.
 */
function objection(rule, symbol) {
  if ("blocks" in rule) return `The ${rule.blocks} could not touch just that many shaded cells.`;
  if ("sum" in rule) return `The numbers could not add up to ${rule.sum}.`;
  if ("oneOf" in rule) return "The numbers could not meet their clue.";
  if ("rising" in rule) return "The sign would point the wrong way.";
  if ("seen" in rule) return `The line would not show the ${rule.seen} that its clue asks for.`;
  if ("runs" in rule) return `The line could not hold its runs (${rule.runs.join(", ") || "none"}).`;
  return symbol in PIECES ? "A line would break off." : "Too many of the lit cells would hold this mark.";
}
