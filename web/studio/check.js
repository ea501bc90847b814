// Checking puzzles, and making a Nonogram of a picture.

import { Background } from "./background.js";
import { genreOptions, genres, kindOf, tierOptions } from "./catalog.js";
import { button, counted, download, element, fill, find, jsonl, onFiles, show, valuesOf } from "./dom.js";
import { saveButtons } from "./pictures.js";
import { Status } from "./status.js";
import { recall, remember } from "./store.js";
import { finding, headline } from "./verdict.js";

/** @import { PuzzleRecord, Source } from "./hapax/index.js" */

/** More faults than these would bury the puzzles that could be read. */
const MOST_FAULTS = 5;
/** A photograph is scaled down to this many pixels a side, which is plenty for any grid. */
const LONGEST_SIDE = 1000;

const form = find("#check-form");
/** @type {HTMLTextAreaElement} */
const text = find("#check-text");
/** @type {HTMLSelectElement} */
const picker = find("#check-picker");
const status = new Status("#check-status", () => checker.cancel());
const checker = new Background(({ progress }) => status.advance(progress));
/** @type {PuzzleRecord[]} */
let records = [];
/** What is checked in place of the text, until that is changed. @type {File[]} */
let dropped = [];

const save = () => remember("check", valuesOf(form));
const isPicture = (/** @type {File=} */ file) => Boolean(file?.type.startsWith("image/"));

/** @param {File[]} files */
function use(files) {
  dropped = files;
  find("#picture").hidden = !isPicture(files[0]);
  find("#picture-name").textContent = files[0]?.name ?? "";
}

/**
 * The library reads PNG, and the browser reads the rest.
 * @param {File} file
 */
async function asPng(file) {
  if (file.type === "image/png" && file.size < 1 << 20) return file;
  const image = show(new Image(), new Uint8Array(await file.arrayBuffer()), file.type);
  await image.decode().catch(() => Promise.reject(new Error(`${file.name}: the picture cannot be read`)));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob()], file.name);
}

/** @returns {Promise<Source>} */
async function source() {
  if (!isPicture(dropped[0])) return dropped.length > 0 ? dropped : text.value;
  const genre = genres.find(({ fromPictures }) => fromPictures)?.name ?? "";
  return checker.run("generate", { ...valuesOf(find("#picture")), genre, seed: 1, from: await asPng(dropped[0]) });
}

function check() {
  checker.cancel();
  find("#verdict").replaceChildren();
  find("#check-choice").hidden = true;
  status.during("checking", async () => {
    const found = await checker.run("grade", await source(), valuesOf(form).genre);
    const more = found.faults.splice(MOST_FAULTS).length;
    status.fault([...found.faults, ...(more ? [`and ${more} more`] : [])].join("\n"));
    records = found.records;
    picker.replaceChildren();
    records.forEach((record, at) => picker.add(new Option(`${at + 1}. ${record.title ?? kindOf(record)}: ${headline(record)}`)));
    find("#check-choice").hidden = records.length < 2;
    if (records.length > 0) await present(records[0]);
    const unique = records.filter(({ solutions }) => solutions === 1).length;
    return records.length > 1 ? `${counted(records.length, "puzzle")}, ${unique} with exactly one solution.` : dropped.map(({ name }) => name).join(", ");
  });
  status.reveal();
}

/** @param {PuzzleRecord} record */
async function present(record) {
  const mended = record.diagnosis?.mended;
  const pictures = record.solutions === 1 ? saveButtons(record, { only: "puzzles" }, checker, status) : [];
  const buttons = [...pictures, button("Download the record", () => download("puzzle.jsonl", jsonl([record])))];
  if (mended) buttons.unshift(button("Check the mended puzzle", () => mend(mended), { class: "primary", id: "mend" }));
  const shown = finding(record, buttons);
  find("#verdict").replaceChildren(shown);
  if (isPicture(dropped[0])) {
    const { data } = await checker.run("draw", record, { format: "svg", only: "answers" });
    find(".buttons", shown).before(show(element("img", { alt: "The picture that the solver will find" }), data, "image/svg+xml"));
  }
  const page = await checker.run("proofPage", record);
  const frame = element("iframe", { title: "The puzzle and its solve" });
  // The verdict stands above the frame already.
  frame.addEventListener("load", () => {
    frame.contentDocument?.querySelector("#warning")?.setAttribute("hidden", "");
    frame.contentWindow?.scrollTo(0, 0);
  });
  shown.after(show(frame, page, "text/html", "#1/solve"));
}

/** @param {PuzzleRecord} mended */
function mend(mended) {
  return status.during("mending", async () => {
    text.value = await checker.run("typed", mended);
    save();
    use([]);
    setTimeout(check);
  });
}

find("#check-genre").append(...genreOptions());
find("#picture-tier").append(...tierOptions());
// Most pictures are easy as they stand, and a higher tier retouches them.
fill(form, { tier: "easy", ...recall("check", {}) });
form.addEventListener("input", save);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});
text.addEventListener("input", () => use([]));
find("#picture").addEventListener("change", check);
picker.addEventListener("change", () => status.during("solving", () => present(records[picker.selectedIndex])));
onFiles("#check-file", (files) => {
  use(files);
  check();
});
