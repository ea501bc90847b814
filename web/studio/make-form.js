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

/** @param {number} side */
function grid(side) {
  const lines = Array.from({ length: side + 1 }, (_, at) => `M${at} 0V${side}M0 ${at}H${side}`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.5 -0.5 ${side + 1} ${side + 1}"><path d="${lines}" stroke="gray" stroke-width="${0.1 + side / 100}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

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
  find("#variant").hidden = switches.length === 0;
  find("#sizes").replaceChildren(...sides.map((side) => tile({ name: "size", value: `${side}` }, image(grid(side)), `${side}×${side}`)));
  const size = order.size ?? `${usual}`;
  fill(form, { tier: "medium", count: "4", ...order, genre: name, size, "other-size": sides.map(String).includes(size) ? "" : size });
  // Nothing that shapes the order stays out of sight.
  if (Object.keys(valuesOf(find("#more"))).length > 0) find("#more").setAttribute("open", "");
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
