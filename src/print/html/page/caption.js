// The words beside the board: a message, or one picture's part of an argument.

import { byId, element, phrase } from "./dom.js";

/** @import { Frame } from "./types.js" */

/**
 * @param {"plain" | "good" | "bad" | "solved"} tone
 * @param {(Node | string)[]} content
 */
export function say(tone, ...content) {
  const caption = byId("caption");
  caption.dataset.tone = tone;
  caption.replaceChildren(...content);
  caption.scrollTop = 0;
  // The buttons under it may yet change.
  queueMicrotask(uncoverBoard);
}

/** On a phone the message lies over the foot of the screen, so the page moves up to show the board above it. */
function uncoverBoard() {
  const [paper, caption] = ["paper", "caption"].map((id) => byId(id).getBoundingClientRect());
  if (caption.height > 0 && caption.left < paper.right) scrollBy(0, Math.max(0, Math.min(paper.bottom - caption.top + 8, paper.top)));
}

/**
 * Only the case or link that is on the board is told, so that it always stands beside the grid.
 * @param {Frame} frame
 */
export function tell({ step, part }) {
  // Explanations are in English in every language.
  const english = (/** @type {string} */ text) => element("span", { lang: "en" }, text, " ");
  const rule = step.rule ? [element("span", { class: "rule" }, step.rule)] : [];
  if (!part) return say("plain", element("p", {}, english(step.text), ...rule));
  const fails = part.fails ? [element("strong", {}, phrase("fails"), " "), english(part.fails)] : [];
  const current = element("p", {}, element("strong", {}, `${part.name}: `), ...part.texts.map(english), ...fails);
  say("plain", current, element("p", { class: "whole" }, english(step.text), ...rule));
}
