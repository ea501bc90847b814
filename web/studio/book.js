// Making a book, leafing through it, and swapping its puzzles. Its records are saved, and give it again
// after a reload or a cancelled task.

import { Background } from "./background.js";
import { addVolume, form, readOrder, volumes } from "./book-form.js";
import { button, counted, download, element, find, jsonl, onClicks, onFiles, show } from "./dom.js";
import { Status } from "./status.js";
import { recall, remember } from "./store.js";

/** @import { SavedBook } from "./types.js" */
/** @typedef {Awaited<ReturnType<import("./background.js").Tasks["open"]>>} Facts */

const DPI = 100;

/** 0 is the cover, 1 is page 1, and each one after that is a left and a right page. @type {HTMLInputElement} */
const opening = find("#opening");
const status = new Status("#book-status", () => press.cancel());
const press = new Background(({ progress }) => status.advance(progress));
/** @type {SavedBook | undefined} */
let saved = recall("book", undefined);
/** @type {Facts | undefined} */
let facts;
/** The end of the worker that holds the saved book. */
let held = AbortSignal.abort();
let leafing = new AbortController();

const summary = () => (facts ? `${counted(facts.places.length, "puzzle")} on ${facts.pageCount} pages.` : "");

/**
 * @param {Facts} made
 * @param {SavedBook} book
 */
function adopt(made, book) {
  [facts, saved, held] = [made, { ...book, jsonl: made.jsonl }, press.ended];
  remember("book", saved);
  opening.max = String(Math.floor(made.pageCount / 2) + 1);
  find("#book-notes").replaceChildren(...made.notes.map((note) => element("li", {}, note)));
  find("#proof").hidden = false;
}

async function restore() {
  if (saved && held.aborted) adopt(await press.run("open", saved.jsonl, { avoid: saved.avoided }), saved);
}

/**
 * @param {string} stage
 * @param {() => Promise<string | void>} work
 */
function withBook(stage, work) {
  return status.during(stage, async () => {
    await restore();
    return (await work()) ?? summary();
  });
}

function make() {
  const isSwapped = facts?.places.some(({ replaced }) => replaced);
  if (isSwapped && !confirm("A new book will not keep the puzzles that you swapped in. Make it?")) return;
  press.cancel();
  status.during("making puzzles", async () => {
    const files = Object.fromEntries(volumes.map(({ name, jsonl }) => [name, jsonl]));
    const made = await press.run("open", readOrder(), { files });
    adopt(made, { order: made.order ?? "", jsonl: made.jsonl, avoided: Object.values(files) });
    await leaf();
    return summary();
  });
  status.reveal();
}

/** Shows the pages at the slider. */
async function leaf() {
  leafing.abort();
  const { signal } = (leafing = new AbortController());
  await restore();
  const [at, last] = [opening.valueAsNumber, facts?.pageCount ?? 0];
  const pages = at < 2 ? [at] : [2 * at - 2, 2 * at - 1].filter((page) => page <= last);
  const figures = [];
  for (const page of pages) figures.push(figure(page, await press.run("preview", page, DPI)));
  if (signal.aborted) return;
  find("#where").textContent = opening.ariaValueText = at === 0 ? "Cover" : `${pages.join("–")} of ${last}`;
  find("#pages").replaceChildren(...figures);
}

/**
 * @param {number} page
 * @param {Uint8Array} png
 */
function figure(page, png) {
  const image = show(element("img", { alt: page === 0 ? "The cover" : `Page ${page}` }), png, "image/png");
  const here = facts?.places.filter((place) => place.page === page) ?? [];
  const buttons = here.map(({ number }) => button(`Swap puzzle ${number}`, () => swap(number), { "data-swap": `${number}` }));
  return element("figure", {}, image, element("div", { class: "buttons" }, ...buttons));
}

/** @param {number} number */
function swap(number) {
  return withBook("finding another puzzle", async () => {
    const { changed, ...made } = await press.run("swap", number);
    adopt(made, /** @type {SavedBook} */ (saved));
    await leaf();
    find(`[data-swap="${number}"]`)?.focus();
    return `Puzzle ${number} is new, which changes pages ${changed.join(", ")}. The records keep the swap; the order alone does not.`;
  });
}

/** @param {number} stride */
function turn(stride) {
  opening.valueAsNumber += stride;
  leaf().catch((error) => status.report(error));
}

/** Shows the book of the last visit. */
export function open() {
  if (saved && !facts) withBook("opening your book", leaf);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  make();
});
opening.addEventListener("change", () => turn(0));
onClicks({
  "#earlier": () => turn(-1),
  "#later": () => turn(1),
  "#book-pdf": () => withBook("writing the interior", async () => download("book.pdf", await press.run("interior"))),
  "#book-cover": () => withBook("drawing the cover", async () => download("cover.pdf", await press.run("cover"))),
  "#book-records": () => download("book.jsonl", saved?.jsonl ?? ""),
  "#book-order": () => download("order.toml", saved?.order ?? ""),
});
onFiles("#volume-files", (files) =>
  status.during("reading", async () => {
    for (const file of files) {
      const { count, records } = await press.run("volume", file);
      addVolume({ name: file.name, count, jsonl: jsonl(records) });
    }
  }),
);
