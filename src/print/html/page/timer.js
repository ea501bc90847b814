// The time spent on a puzzle. It stands still while the page is out of sight, and once the puzzle is solved.

import { byId, onClicks, phrase, press } from "./dom.js";
import { recall, remember } from "./store.js";

/** @import { Game } from "./game.js" */

/** @param {number} seconds */
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

export function isTimerShown() {
  return recall("timer") !== false;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal Stops it.
 */
export function startTimer(game, signal) {
  const show = () => {
    byId("timer").textContent = `${phrase("timer")} ${isTimerShown() ? clock(game.seconds) : ""}`.trim();
    press("timer", isTimerShown());
  };
  const ticking = setInterval(() => {
    if (!document.hidden && !game.isSolved()) game.seconds += 1;
    show();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  const toggle = () => {
    remember("timer", !isTimerShown());
    show();
  };
  onClicks({ timer: toggle }, signal);
  show();
}
