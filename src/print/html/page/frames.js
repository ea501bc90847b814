// A step as a row of pictures: one for each case or link, and last its conclusion. Touches no element.

import { phrase } from "./dom.js";
import { OPEN } from "./game.js";

/** @import { Change, Frame, Known, Lights, Puzzle, Scene, Step } from "./types.js" */

/**
 * What is known with just these marks.
 * @param {string[]} marks
 * @returns {Known}
 */
export function knowing(marks) {
  return { marks: [...marks], struck: marks.map(() => ""), signs: marks.map(() => 0) };
}

/**
 * @param {Known} known
 * @param {Change[]} changes
 */
export function learn(known, ...changes) {
  const { marks, struck, signs } = structuredClone(known);
  for (const change of changes) {
    for (const [cell, mark] of change.sets) marks[cell] = mark;
    for (const [cell, symbol] of change.removes) struck[cell] += symbol;
    for (const [cell, bits] of change.signs) signs[cell] |= bits;
  }
  return { marks, struck, signs };
}

/** @param {Change} change */
function touched({ sets, removes, signs }) {
  return [...new Set([...sets, ...removes, ...(sets.length > 0 ? [] : signs)].map(([cell]) => cell))];
}

/**
 * Whether a reader needs pencil marks to follow a step.
 * @param {Puzzle} puzzle
 * @param {Step} step
 */
function usesCandidates({ steps }, step) {
  const strikes = (/** @type {Step} */ { sets, removes }) => removes.some(([cell]) => !sets.some(([set]) => set === cell));
  const parts = [step, ...step.chain, ...step.after.map((at) => steps[at])];
  return parts.some(strikes) || (step.size > 1 && step.removes.length > 0);
}

/**
 * @param {Puzzle} puzzle
 * @param {Step} step
 * @param {Known} known What is known before it.
 * @returns {Frame[]}
 */
export function framesOf(puzzle, step, known) {
  const pencilled = new Set(usesCandidates(puzzle, step) ? [...step.cells, ...[step, ...step.chain].flatMap(touched)] : []);

  /** @type {(before: Known, change: Change) => Scene} */
  const scene = (before, change) => {
    const after = learn(before, change);
    const left = (/** @type {number} */ cell) => [...puzzle.symbols].filter((symbol) => !before.struck[cell].includes(symbol));
    const notes = after.marks.map((_, cell) => (pencilled.has(cell) && before.marks[cell] === OPEN ? left(cell).join("") : ""));
    return { marks: after.marks, notes, crossed: after.struck, signs: after.signs };
  };

  /** @type {(owner: Step, before: Known, prefix: string, supposed: number[]) => Frame[]} */
  const casesOf = (owner, before, prefix, supposed) => {
    const { cases, clues, cells } = owner;
    const isPlain = cases.length === 1 && cases[0].fails === null && cases[0].texts.length === 1;
    return (isPlain ? [] : cases).map((one, at) => ({
      step,
      part: { name: prefix + phrase("case", { number: at + 1, count: cases.length }), texts: one.texts, fails: one.fails },
      scene: scene(before, one),
      lights: { clues, cause: cells, supposed: [...supposed, ...touched(one)] },
    }));
  };

  const frames = casesOf(step, known, "", []);
  let [assumed, supposed] = [known, /** @type {number[]} */ ([])];
  for (const [at, link] of step.chain.entries()) {
    const name = phrase("link", { number: at + 1, count: step.chain.length });
    frames.push(...casesOf(link, assumed, `${name} · `, supposed));
    const fresh = touched(link);
    /** @type {Lights} */
    const lights = { clues: link.clues, supposed: at === 0 ? fresh : supposed, effect: at === 0 ? [] : fresh };
    lights[at + 1 === step.chain.length ? "wrong" : "cause"] = link.cells;
    frames.push({ step, part: { name, texts: [link.text] }, scene: scene(assumed, link), lights });
    [assumed, supposed] = [learn(assumed, link), [...supposed, ...link.sets.map(([cell]) => cell)]];
  }
  const lights = { clues: step.clues, cause: step.cells, effect: touched(step) };
  return [...frames, { step, scene: scene(known, step), lights }];
}
