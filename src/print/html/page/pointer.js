// Turns the mouse and the finger into taps and drags on the board.
//
// A finger that moves up or down scrolls the page. It drags if it moves sideways, or rests a moment first.

import { byId } from "./dom.js";
import { extended } from "./strokes.js";

/** @import { Board } from "./board.js" */
/** @import { Place } from "./types.js" */

const REST_MILLISECONDS = 250;

/**
 * @param {Board} board
 * @param {(path: Place[], isSecond: boolean) => void} draw Shows a tap, or a drag so far. `isSecond` is the right button.
 * @param {(isKept: boolean) => void} lift
 * @param {AbortSignal} signal Ends the listening.
 */
export function listenToPointer(board, draw, lift, signal) {
  /** @type {{ path: Place[], isSecond: boolean, time: number, isHeld?: boolean } | undefined} */
  let stroke;
  const surface = byId("board");

  /** @param {PointerEvent} event */
  function down(event) {
    if (!event.isPrimary || (event.target instanceof Element && event.target.closest("button"))) return;
    stroke = { path: [board.placeUnder(event)], isSecond: event.button === 2, time: event.timeStamp };
    if (event.pointerType !== "touch") draw(stroke.path, stroke.isSecond);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!stroke || !event.isPrimary) return;
    const path = extended(stroke.path, board.placeUnder(event));
    if (path !== stroke.path) draw((stroke.path = path), stroke.isSecond);
  }

  /** @param {boolean} isKept */
  function end(isKept) {
    if (!stroke) return;
    if (isKept) draw(stroke.path, stroke.isSecond);
    stroke = undefined;
    lift(isKept);
  }

  /** @param {TouchEvent} event */
  function hold(event) {
    if (stroke && (stroke.isHeld ??= event.timeStamp - stroke.time > REST_MILLISECONDS) && event.cancelable) event.preventDefault();
  }

  surface.addEventListener("pointerdown", down, { signal });
  surface.addEventListener("touchmove", hold, { signal, passive: false });
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  document.addEventListener("pointermove", move, { signal });
  document.addEventListener("pointerup", () => end(true), { signal });
  // The browser cancels a touch that turns into scrolling.
  document.addEventListener("pointercancel", () => end(false), { signal });
}
