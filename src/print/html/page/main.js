// The page as a whole. Its address says which puzzle is shown and how: `#2`, `#2/solve` or `#2/learn`.

import { Board } from "./board.js";
import { byId, data, element, onClicks, press } from "./dom.js";
import { Game } from "./game.js";
import { Play } from "./play.js";
import { Walk, numbered } from "./walk.js";

/** @import { Puzzle } from "./types.js" */

const VIEWS = ["play", "solve", "learn"];
/** A smaller cell has no room for the letter in the name of its row or column. */
const ROOMY_PIXELS = 27;

/** @type {HTMLSelectElement} */
const picker = byId("picker");
let listening = new AbortController();

function addressed() {
  const [number, named] = location.hash.slice(1).split("/");
  const at = data.puzzles[Number(number) - 1] ? Number(number) - 1 : 0;
  const puzzle = data.puzzles[at];
  // A page with no puzzle of its own teaches a genre.
  if (!puzzle) return { at, view: "learn", puzzle: data.examples[0] };
  const example = named === "learn" && data.examples[puzzle.example ?? -1];
  return example ? { at, view: named, puzzle: example } : { at, view: named === "solve" ? named : "play", puzzle };
}

/** @type {(at: number, view: string) => void} */
function go(at, view) {
  location.hash = view === "play" ? `${at + 1}` : `${at + 1}/${view}`;
}

/** @param {Puzzle} puzzle */
function describe({ title, facts, warnings, rules, text }) {
  byId("title").textContent = title;
  byId("about").textContent = facts.join(" · ");
  byId("warning").replaceChildren(...warnings.map((warning) => element("p", {}, warning)));
  byId("rules").replaceChildren(...rules.map((rule) => element("li", {}, rule)));
  byId("text").textContent = text;
}

function measure() {
  const paper = byId("paper");
  paper.classList.toggle("scrolls", paper.scrollWidth > paper.clientWidth + 1);
  paper.classList.toggle("tight", (byId("cells").querySelector("[data-cell]")?.clientWidth ?? 0) < ROOMY_PIXELS);
}

function show() {
  const { at, view, puzzle } = addressed();
  listening.abort();
  listening = new AbortController();
  picker.selectedIndex = at;
  describe(puzzle);
  document.body.dataset.view = view;
  for (const name of VIEWS) press(`view-${name}`, name === view);
  byId("view-learn").hidden = (data.puzzles[at]?.example ?? null) === null;
  byId("paper").classList.remove("solved");
  const board = new Board(puzzle);
  if (view === "play") new Play(board, new Game(puzzle), listening.signal);
  // To a newcomer no step is routine.
  else new Walk(board, view === "learn" ? puzzle.steps : numbered(puzzle), listening.signal);
  measure();
}

data.puzzles.forEach(({ title, facts, isUnique }, at) => {
  picker.add(new Option(`${at + 1}. ${[title, ...facts].join(", ")}${isUnique ? "" : " ⚠"}`));
});
byId("choice").hidden = data.puzzles.length < 2;
byId("views").hidden = data.puzzles.length === 0;
document.body.classList.toggle("embedded", new URLSearchParams(location.search).has("embed"));
picker.addEventListener("change", () => go(picker.selectedIndex, addressed().view));
const turn = (/** @type {number} */ stride) => go((addressed().at + stride + picker.length) % picker.length, addressed().view);
onClicks({
  ...Object.fromEntries(VIEWS.map((view) => [`view-${view}`, () => go(addressed().at, view)])),
  previous: () => turn(-1),
  next: () => turn(1),
  zoom: () => press("zoom", byId("paper").classList.toggle("zoomed")),
  print: () => print(),
});
addEventListener("hashchange", show);
new ResizeObserver(measure).observe(byId("board"));
show();
