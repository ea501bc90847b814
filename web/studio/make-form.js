// The form in which puzzles are ordered by pictures.

import { TIERS, genreNamed, genres, labelOf, optionField } from "./catalog.js";
import { element, fill, find, valuesOf } from "./dom.js";

/** @import { Values } from "./types.js" */

export const form = find("#make-form");

/**
 * @param {Record<string, string>} input
 * @param {Node} picture
 * @param {string} text
 */
function tile(input, picture, text, title = "") {
  return element("label", { class: "tile", title }, element("input", { type: "radio", ...input }), picture, text);
}

const image = (src = "") => element("img", { src, alt: "" });

/** @returns {Values} The options of `generate`. */
export function readOrder() {
  const { "other-size": other, ...order } = valuesOf(form);
  return other ? { ...order, size: other.trim() } : order;
}

/** @param {Values} order */
export function showOrder(order) {
  const { name, options, sides, usual } = genreNamed(order.genre);
  const switches = options.filter(({ value }) => value === null);
  find("#switches").replaceChildren(...switches.map(({ name, picture, help }) => tile({ type: "checkbox", name }, image(picture), labelOf(name), help)));
  find("#settings").replaceChildren(...options.filter(({ value }) => value !== null).map(optionField));
  find("#variant").hidden = options.length === 0;
  const grid = (/** @type {number} */ side) => element("span", { class: "grid", style: `--side: ${side}` });
  find("#sizes").replaceChildren(...sides.map((side) => tile({ name: "size", value: `${side}` }, grid(side), `${side}×${side}`)));
  const size = order.size ?? `${usual}`;
  fill(form, { tier: "medium", count: "4", ...order, genre: name, size, "other-size": sides.map(String).includes(size) ? "" : size });
}

/** @param {number} filled */
const dots = (filled) => element("span", { class: "dots", "aria-hidden": "true" }, "●".repeat(filled).padEnd(TIERS.length, "○"));

find("#genres").append(...genres.map(({ name, title, picture }) => tile({ name: "genre", value: name }, image(picture), title)));
find("#tiers").append(...TIERS.map((tier, at) => tile({ name: "tier", value: tier }, dots(at + 1), labelOf(tier))));
find("#genres").addEventListener("input", () => {
  const { genre, tier, count, seed } = readOrder();
  showOrder({ genre, tier, count, seed });
});
find("#sizes").addEventListener("input", () => (/** @type {HTMLInputElement} */ (find("[name=other-size]")).value = ""));
