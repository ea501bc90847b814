// The page as a whole: which puzzle is shown, and whether it is played or followed.

import { Board } from "./board.js";
import { byId, element } from "./dom.js";
import { Game } from "./game.js";
import { Play } from "./play.js";
import { Walk } from "./walk.js";

/** @import { Data, Puzzle } from "./types.js" */

const WARNINGS = {
  unique: "",
  several: "This puzzle has more than one solution. It is not fit to print.",
  none: "This puzzle has no solution. It is not fit to print.",
  undecided: "This puzzle has not been proved to have exactly one solution.",
};

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
/** @type {HTMLSelectElement} */
const picker = byId("picker");
/** The work on each puzzle that has been opened. @type {{ game: Game, frame: number }[]} */
const desks = [];
let listening = new AbortController();
let isPlaying = true;

/** @param {Puzzle} puzzle */
function facts({ width, height, tier, score }) {
  return [`${width}×${height}`, tier, score && `score ${score}`].filter(Boolean);
}

/** @param {Puzzle} puzzle */
function describe(puzzle) {
  const { name, title, author, verdict } = puzzle;
  byId("title").textContent = title ?? name;
  const about = [title && name, ...facts(puzzle), author && `by ${author}`];
  byId("about").textContent = about.filter(Boolean).join(" · ");
  byId("warning").textContent = WARNINGS[verdict];
  byId("rules").replaceChildren(...puzzle.rules.map((rule) => element("li", {}, rule)));
  byId("text").textContent = puzzle.text;
}

function show() {
  const puzzle = data.puzzles[picker.selectedIndex];
  const desk = (desks[picker.selectedIndex] ??= { game: new Game(puzzle), frame: 0 });
  listening.abort();
  listening = new AbortController();
  describe(puzzle);
  document.body.dataset.view = isPlaying ? "play" : "walk";
  byId("view-play").setAttribute("aria-pressed", String(isPlaying));
  byId("view-walk").setAttribute("aria-pressed", String(!isPlaying));
  const board = new Board(data, puzzle);
  if (isPlaying) new Play(board, desk.game, listening.signal);
  else new Walk(board, desk, listening.signal);
}

data.puzzles.forEach((puzzle, at) => {
  const flag = puzzle.verdict === "unique" ? [] : ["not proved unique"];
  const label = [puzzle.title ?? puzzle.name, ...facts(puzzle).slice(0, 2), ...flag].join(", ");
  picker.add(new Option(`${at + 1}. ${label}`));
});
byId("choice").hidden = data.puzzles.length < 2;
picker.addEventListener("change", show);
for (const [id, stride] of Object.entries({ previous: -1, next: 1 })) {
  byId(id).addEventListener("click", () => {
    picker.selectedIndex = (picker.selectedIndex + stride + picker.length) % picker.length;
    show();
  });
}
for (const id of ["view-play", "view-walk"]) {
  byId(id).addEventListener("click", () => {
    isPlaying = id === "view-play";
    show();
  });
}
const paper = byId("paper");
new ResizeObserver(() => {
  const scrolls = paper.scrollWidth > paper.clientWidth || paper.scrollHeight > paper.clientHeight;
  paper.classList.toggle("scrolls", scrolls);
}).observe(byId("board"));
show();
