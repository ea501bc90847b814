// The words beside the board: a message, or a step with its what-if chain.

import { byId, element } from "./dom.js";

/** @import { Lights, Step } from "./types.js" */

/**
 * Replaces the caption, which screen readers then read out.
 * @param {"plain" | "good" | "bad"} tone
 * @param {(Node | string)[]} content
 */
export function say(tone, ...content) {
  const caption = byId("caption");
  caption.dataset.tone = tone;
  caption.replaceChildren(...content);
}

/**
 * A step in words. Of a what-if it tells the chain up to `link`, and the conclusion once that is passed.
 * @param {Step} step
 * @param {number} link
 */
export function told(step, link = Infinity) {
  const chain = step.chain ?? [];
  const links = chain.slice(0, link + 1).map(({ text }, at) =>
    element("li", at === link ? { "aria-current": "step" } : {}, text),
  );
  const rule = element("span", { class: "rule" }, step.rule);
  return [
    ...(links.length > 0 ? [element("ol", { class: "chain" }, ...links)] : []),
    ...(link >= chain.length ? [element("p", {}, step.text, " ", rule)] : []),
  ];
}

/**
 * What a step rests on, and what it decides.
 * @param {Step} step
 * @returns {Lights}
 */
export function lightsOf({ clues, cells, sets }) {
  return { clues, cause: cells, effect: sets.map(([cell]) => cell) };
}
