// The studio as a whole. Its address says which job is shown: `#make`, `#check` or `#book`.

import * as book from "./book.js";
import "./check.js";
import { find } from "./dom.js";
import * as make from "./make.js";
import { loadPiece } from "./module.js";

const JOBS = ["make", "check", "book"];

function route() {
  const [, named, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const job = JOBS.includes(named) ? named : "make";
  for (const name of JOBS) {
    find(`#${name}-job`).hidden = name !== job;
    find(`#to-${name}`).ariaCurrent = name === job ? "page" : null;
  }
  if (job === "make") make.open(query);
  if (job === "book") book.open();
}

addEventListener("hashchange", route);
route();
// If this fails, the first task tries again and says so.
loadPiece("core").catch(() => {});
