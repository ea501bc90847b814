// The genres, tiers and options, and the fields with which they are chosen.

import { capitalised, element } from "./dom.js";

/** @import { PuzzleRecord } from "./hapax/index.js" */
/** @import { ShownCatalog, ShownGenre } from "./types.js" */

/** @type {ShownCatalog} */
const catalog = await (await fetch("catalog.json")).json();

export const { languages } = catalog;
export const genres = catalog.genres.toSorted((one, other) => one.title.localeCompare(other.title, "en"));
export const TIERS = ["easy", "medium", "hard", "expert", "fiendish"];

/** @param {string} [name] */
export const genreNamed = (name) => genres.find((genre) => genre.name === name) ?? genres[0];
export const genreOptions = () => genres.map(({ name, title }) => new Option(title, name));
export const tierOptions = () => TIERS.map((tier) => new Option(capitalised(tier), tier));

/** @param {string} name */
export const labelOf = (name) => capitalised(name.replaceAll("-", " "));

/** @param {PuzzleRecord} record */
export const kindOf = ({ genre, width, height }) => `${genreNamed(genre).title} ${width}×${height}`;

/**
 * A box for a switch, a list for a value with alternatives, and else a line of text.
 * @param {ShownGenre["options"][number]} option
 */
export function optionField({ name, value, help }) {
  if (value === null) return element("label", { class: "switch", title: help }, element("input", { type: "checkbox", name }), labelOf(name));
  const [, about, usual = ""] = /^(.*?)(?: [[(]default:? ([^;]*).*[\])])?$/.exec(help) ?? [];
  const choices = value.split("|").map((choice) => new Option(labelOf(choice), choice));
  const field = choices.length > 1 ? element("select", { name }, new Option(usual ? `As usual: ${usual}` : "As usual", ""), ...choices) : element("input", { name, placeholder: usual });
  return element("label", {}, labelOf(name), field, element("small", {}, about));
}
