// Making puzzles. The address holds the order: `#make?genre=sudoku&tier=hard&count=4&seed=7`.

import { Background } from "./background.js";
import { kindOf } from "./catalog.js";
import { button, counted, download, element, find, jsonl, onClicks, show } from "./dom.js";
import { form, readOrder, showOrder } from "./make-form.js";
import { saveButtons } from "./pictures.js";
import { Status } from "./status.js";
import { recall, remember } from "./store.js";

/** @import { PuzzleRecord } from "./hapax/index.js" */
/** @import { Values } from "./types.js" */

/** The most that an address may order, as in the form. */
const MOST = Number(find("[name=count]", form).getAttribute("max"));
/** @type {HTMLInputElement} */
const answers = find("#show-answers");
const status = new Status("#make-status", () => [maker, printer].forEach((one) => one.cancel()));
// With three workers, the first puzzle can be seen and played while the rest are made. Only the printer
// loads all of the code.
const painter = new Background();
const printer = new Background();
const maker = new Background(({ progress, record }) => {
  status.advance(progress);
  // A task that starts again tells its records again.
  if (record && !records.some(({ id }) => id === record.id)) add(record);
});
/** @type {PuzzleRecord[]} */
let records = [];
/** The order whose puzzles are shown, as the address spells it. */
let shown = "";

const part = () => (answers.checked ? "answers" : "puzzles");

/** @param {PuzzleRecord} record */
function add(record) {
  find("#puzzles").append(card(record, records.push(record)));
  find("#make-all").hidden = false;
}

/**
 * @param {PuzzleRecord} record
 * @param {number} number
 */
function card(record, number) {
  const image = element("img", { alt: `${answers.checked ? "Answer" : "Puzzle"} ${number}` });
  painter.run("draw", record, { format: "svg", only: part() }).then(
    ({ data }) => show(image, data, "image/svg+xml"),
    (error) => status.report(error),
  );
  const heading = element("h2", {}, `${number}. ${kindOf(record)}, ${record.tier}`);
  const buttons = [button("Play", () => play(record), { class: "primary" }), ...saveButtons(record, { only: part(), first: number }, printer, status)];
  return element("li", {}, heading, image, element("div", { class: "buttons" }, ...buttons));
}

/** @param {PuzzleRecord} record */
function play(record) {
  return status.during("setting up the board", async () => {
    const { data } = await printer.run("draw", record, { format: "html" });
    find("#player").replaceChildren(show(element("iframe", { title: "The player" }), data, "text/html"));
    /** @type {HTMLDialogElement} */ (find("#play")).showModal();
  });
}

/**
 * @param {Values} order
 * @param {"pushState" | "replaceState"} enter How the order's address gets into the history.
 */
function make(order, enter) {
  order.seed ??= String(crypto.getRandomValues(new Uint32Array(1))[0]);
  shown = `${new URLSearchParams(order)}`;
  history[enter](null, "", `#make?${shown}`);
  find("#to-make").setAttribute("href", `#make?${shown}`);
  maker.cancel(order.genre);
  painter.cancel(order.genre);
  records = [];
  find("#puzzles").replaceChildren();
  find("#make-all").hidden = true;
  status.during("making the first puzzle", async () => {
    if (Number(order.count) > MOST) throw new Error(`The studio makes up to ${MOST} puzzles at a time. For more, make a book.`);
    await maker.run("generate", { genre: "", ...order });
    return `${counted(records.length, "puzzle")} from seed ${order.seed}. This page's address makes the same again.`;
  });
  status.reveal();
}

/**
 * Makes what an address orders, unless that is on the page already.
 * @param {string} query
 */
export function open(query) {
  if (!query || query === shown) return;
  const order = Object.fromEntries(new URLSearchParams(query));
  // With the seed left out of the form, its button makes more of the same kind.
  showOrder({ count: "1", ...order, seed: "" });
  make(order, "replaceState");
}

showOrder(recall("make", { genre: "sudoku" }));
form.addEventListener("input", () => remember("make", readOrder()));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  make(readOrder(), "pushState");
});
answers.addEventListener("change", () => find("#puzzles").replaceChildren(...records.map((record, at) => card(record, at + 1))));
onClicks({
  "#make-records": () => download("puzzles.jsonl", jsonl(records)),
  "#make-sheet": () => status.during("setting the pages", async () => download("puzzles.pdf", await printer.run("sheet", records))),
  "#make-link": () => status.during("copying", () => navigator.clipboard.writeText(location.href).then(() => "The link is copied.")),
});
