// What was found of one puzzle, in words.

import { kindOf } from "./catalog.js";
import { capitalised, element } from "./dom.js";

/** @import { Place, PuzzleRecord } from "./hapax/index.js" */

/** @param {PuzzleRecord} record */
export function headline({ solutions, tier }) {
  if (solutions === 0) return "No solution";
  if (!solutions) return "Undecided";
  return solutions > 1 ? "More than one solution" : `Exactly one solution, ${tier}`;
}

/**
 * A solution, with some cells marked.
 * @param {string[]} rows
 * @param {Place[]} places
 */
function grid(rows, places) {
  const marked = new Set(places.map(String));
  const line = (/** @type {string} */ row, /** @type {number} */ y) =>
    [...row].flatMap((symbol, x) => [marked.has(`${y},${x}`) ? element("mark", {}, symbol) : symbol, " "]);
  return element("pre", {}, ...rows.flatMap((row, y) => [...line(row, y), "\n"]));
}

/** @param {PuzzleRecord} record */
function remarks({ solutions, tier, score, diagnosis = {} }) {
  const { solutions: pair, differ = [], add, reason, breach } = diagnosis;
  const sentences = [
    solutions === null && "The search gave up before it had counted the solutions.",
    tier === "unrated" && "The rules that hapax knows cannot finish it, so a solver may have to guess.",
    score !== undefined && `It scores ${score} of 100, and can be solved without guessing.`,
    reason && `${capitalised(reason)}.`,
    breach && `The solution that came with it is none: ${breach.text}.`,
    add && `To make it unique, add ${add.map(({ clue }) => clue).join(", ")}.`,
    pair && !add && !breach && "No few clues were found that make it unique.",
    pair && "These two solutions differ in the marked cells:",
  ];
  const paragraphs = sentences.flatMap((text) => (text ? element("p", {}, text) : []));
  return pair ? [...paragraphs, element("div", { class: "pair" }, ...pair.map((rows) => grid(rows, differ)))] : paragraphs;
}

/**
 * @param {PuzzleRecord} record
 * @param {HTMLElement[]} buttons
 */
export function finding(record, buttons) {
  const about = [record.title, kindOf(record), record.author].filter(Boolean).join(" · ");
  const parts = [element("h2", {}, headline(record)), element("p", { class: "said" }, about), ...remarks(record)];
  return element("div", { class: record.solutions === 1 ? "finding good" : "finding" }, ...parts, element("div", { class: "buttons" }, ...buttons));
}
