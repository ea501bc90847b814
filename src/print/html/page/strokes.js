// What a drag writes: a straight run of one mark, or a line that follows the pointer. Touches no element.

import { OPEN } from "./game.js";
import { PIECES, SIDES, beside, cellAt } from "./grid.js";

/** @import { Game } from "./game.js" */
/** @import { Place } from "./types.js" */

/**
 * The places from one to another, by steps across or down, without the first.
 * @param {Place} from
 * @param {Place} to
 */
function walk([row, column], to) {
  /** @type {Place[]} */
  const places = [];
  while (row !== to[0] || column !== to[1]) {
    if (Math.abs(to[0] - row) > Math.abs(to[1] - column)) row += Math.sign(to[0] - row);
    else column += Math.sign(to[1] - column);
    places.push([row, column]);
  }
  return places;
}

/**
 * A path that goes on to a place. Going back over its end takes that end away.
 * @param {Place[]} path
 * @param {Place} to
 */
export function extended(path, to) {
  const isBack = (/** @type {Place[]} */ so, /** @type {Place} */ place) => String(so.at(-2)) === String(place);
  return walk(path[path.length - 1], to).reduce((so, place) => (isBack(so, place) ? so.slice(0, -1) : [...so, place]), path);
}

/**
 * The cells of the row or the column, whichever is nearer, from a path's start to its end.
 * @param {Game} game
 * @param {Place[]} path
 */
export function run({ puzzle }, path) {
  const [from, to] = [path[0], path[path.length - 1]];
  const isAcross = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]);
  const places = [from, ...walk(from, isAcross ? [from[0], to[1]] : [to[0], from[1]])];
  return { isAcross, cells: places.flatMap((place) => cellAt(puzzle, place) ?? []) };
}

/**
 * Draws a line along a path. An end joins a line that leads into it, and else runs straight on.
 * @param {Game} game
 * @param {Place[]} path
 */
export function drawLine(game, path) {
  const marks = game.work.position.marks;
  path.forEach((place, at) => {
    const cell = cellAt(game.puzzle, place);
    if (cell === undefined) return;
    const towards = (/** @type {Place} */ other) => SIDES.findIndex(([y, x]) => place[0] + y === other[0] && place[1] + x === other[1]);
    const sides = [path[at - 1], path[at + 1]].filter(Boolean).map(towards);
    const leadsIn = (/** @type {number} */ side) => PIECES[marks[beside(game.puzzle, cell, SIDES[side]) ?? -1]]?.includes(side ^ 1);
    if (sides.length === 1) sides.push([sides[0] ^ 1, 0, 1, 2, 3].find((side) => side !== sides[0] && leadsIn(side)) ?? sides[0] ^ 1);
    const piece = Object.keys(PIECES).find((symbol) => sides.every((side) => PIECES[symbol].includes(side)));
    game.write(cell, piece ?? OPEN);
  });
}
