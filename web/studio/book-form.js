// The form in which a book is ordered. It is saved at every change.

import { genreNamed, genreOptions, languages, optionField, tierOptions } from "./catalog.js";
import { button, capitalised, copyOf, counted, element, fill, find, onClicks, valuesOf } from "./dom.js";
import { recall, remember } from "./store.js";

/** @import { Order } from "./hapax/index.js" */
/** @import { Values, Volume } from "./types.js" */

/** The keys that an order writes as numbers. */
const NUMBERS = ["count", "size", "seed", "volume", "per-page"];

export const form = find("#book-form");
/** @type {Volume[]} */
export let volumes = recall("volumes", []);

const read = () => ({ design: valuesOf(find("#design")), chapters: [...find("#chapters").children].map(valuesOf) });
const save = () => remember("book-form", read());

/** @param {Values} values */
function typed(values) {
  /** @type {(key: string, text: string) => unknown} */
  const value = (key, text) => {
    if (NUMBERS.includes(key) && /^\d{1,16}$/.test(text)) return Number(text);
    return text === "true" && find(`[type=checkbox][name="${key}"]`, form) ? true : text;
  };
  return Object.fromEntries(Object.entries(values).map(([key, text]) => [key, value(key, text)]));
}

/** @returns {Order} */
export function readOrder() {
  const { design, chapters } = read();
  const avoid = volumes.length > 0 ? volumes.map(({ name }) => name) : undefined;
  return { format: 1, ...typed(design), avoid, puzzles: chapters.map(typed) };
}

/** @param {Values} values */
function addChapter(values) {
  const chapter = find(".chapter", copyOf("#chapter"));
  const display = (/** @type {Values} */ values) => {
    const { options, usual } = genreNamed(values.genre);
    find(".options", chapter).replaceChildren(...options.map(optionField));
    fill(chapter, { size: `${usual}`, ...values });
  };
  find("[name=genre]", chapter).append(...genreOptions());
  find("[name=tier]", chapter).append(...tierOptions());
  find("[name=genre]", chapter).addEventListener("input", () => {
    const { genre, tier, count, heading } = valuesOf(chapter);
    display({ genre, tier, count, heading });
  });
  find(".remove", chapter).addEventListener("click", () => {
    chapter.remove();
    renumber();
    find("#add-chapter").focus();
  });
  display(values);
  find("#chapters").append(chapter);
  return chapter;
}

function renumber() {
  [...find("#chapters").children].forEach((chapter, at) => (find("legend", chapter).textContent = `Chapter ${at + 1}`));
  save();
}

/** @param {Volume[]} all */
function setVolumes(all) {
  volumes = all;
  remember("volumes", volumes);
  const row = (/** @type {Volume} */ volume) => {
    const remove = button("Remove", () => setVolumes(volumes.filter((other) => other !== volume)));
    return element("li", {}, `${volume.name}: ${counted(volume.count, "puzzle")}`, remove);
  };
  find("#volumes").replaceChildren(...volumes.map(row));
}

/**
 * Two volumes may well have been saved under one name.
 * @param {Volume} volume
 */
export function addVolume(volume) {
  if (volumes.some(({ jsonl }) => jsonl === volume.jsonl)) return;
  let { name } = volume;
  for (let copy = 2; volumes.some((other) => other.name === name); copy++) name = `${copy}-${volume.name}`;
  setVolumes([...volumes, { ...volume, name }]);
}

/** @type {ReturnType<typeof read>} */
const { design, chapters } = recall("book-form", {
  design: { language: "en", page: "6x9in", seed: String(crypto.getRandomValues(new Uint16Array(1))[0]) },
  chapters: [
    { genre: "sudoku", tier: "easy", count: "8" },
    { genre: "battleships", tier: "medium", count: "8" },
  ],
});
find("#languages").append(...languages.map(({ code, name }) => new Option(capitalised(name), code)));
fill(find("#design"), design);
chapters.forEach(addChapter);
renumber();
setVolumes(volumes);
form.addEventListener("input", save);
onClicks({
  "#add-chapter": () => {
    find("[name=genre]", addChapter({ genre: read().chapters.at(-1)?.genre ?? "sudoku", tier: "hard", count: "8" })).focus();
    renumber();
  },
});
