// Ticking off the clues and ships that are done: a button on each. The arrow keys move among them.

import { byId, element, phrase } from "./dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function layTicks(game) {
  const buttons = game.puzzle.ticks.map(([left, top, right, bottom, text], at) => {
    const label = phrase("tick", { clue: text });
    const button = element("button", { "aria-label": label, tabindex: at === 0 ? "0" : "-1" });
    const box = { x: left, y: top, w: right - left, h: bottom - top };
    for (const [name, cells] of Object.entries(box)) button.style.setProperty(`--${name}`, String(cells));
    button.addEventListener("click", () => {
      game.tick(at);
      showTicks(game);
    });
    button.addEventListener("keydown", (event) => {
      const stride = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      if (!stride) return;
      event.preventDefault();
      const next = buttons[(at + stride + buttons.length) % buttons.length];
      [button.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    });
    return button;
  });
  byId("ticks").replaceChildren(...buttons);
}

/** @param {Game} game */
export function showTicks(game) {
  for (const [at, button] of [...byId("ticks").children].entries()) {
    button.setAttribute("aria-pressed", String(game.work.ticked.includes(at)));
  }
}
