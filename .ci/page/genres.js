// The tests that each genre gets. Each browser has a file that calls them, so that the two can run side by side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DESKTOP, PHONE, assertAccessible, cell, count, data, hapax, lines, marks, middles, open, press, pressAt, proofPage, records, text } from "./browser.js";

/** With the size of a short game, and of a fiendish puzzle. */
const GENRES = {
  battleships: [6, 8], skyscrapers: [4, 6], kurotto: [6, 8], juosan: [5, 8], stostone: [6, 8], zen: [5, 7],
  sudoku: [4, 9], futoshiki: [4, 6], calcudoku: [4, 6], kakuro: [5, 10], nonogram: [5, 15],
};

async function write(page, moves) {
  const isTyping = (await count(page, '[data-input="typing"]')) > 0;
  const [first, ...rest] = moves.flatMap(([at, mark], nth) => {
    const button = `#palette [data-mark="${mark}"]`;
    return isTyping ? [cell(at), button] : mark === moves[nth - 1]?.[1] ? [cell(at)] : [button, cell(at)];
  });
  // The first press clears any message. From then on nothing may move under the reader's finger.
  await press(page, first);
  await page.$eval("#paper", (paper) => paper.scrollIntoView());
  for (const point of await middles(page, rest)) await pressAt(page, point);
}

/** Runs in the page: steps through the solve, and lists what a reader could not follow. */
async function follow() {
  const [caption, forward, cells] = ["caption", "forward", "cells"].map((id) => document.getElementById(id));
  const { cell: side } = JSON.parse(document.getElementById("data").textContent);
  const faults = [];
  let parts = 0;
  while (forward.ariaDisabled !== "true") {
    await forward.click();
    const sentence = caption.querySelector("p").innerText;
    const lit = [...document.querySelectorAll("#lights rect")].map(({ x, y }) => [y, x].map((at) => Math.floor(at.baseVal.value / side) + 1));
    const unlit = [...sentence.matchAll(/R(\d+)C(\d+)/g)].filter(([, row, column]) => !lit.some((place) => `${place}` === `${row},${column}`));
    if (lit.length === 0 || unlit.length > 0) faults.push(`not lit: ${sentence}`);
    const [words, grid] = [caption, cells].map((one) => one.getBoundingClientRect());
    const isCovered = words.left < grid.right && words.top < grid.bottom;
    if (words.top < 0 || Math.max(words.bottom, grid.bottom) > innerHeight + 1 || grid.top < 0 || isCovered) faults.push(`out of view: ${sentence}`);
    parts += /^(Case|Link) \d+ of/.test(sentence);
  }
  return { faults, parts };
}

export const SAMPLES = Object.entries(GENRES).map(([genre, [small, large]]) => {
  const easy = records(`generate ${genre} --size ${small} --tier easy --seed 1`);
  const fiendish = records(`generate ${genre} --size ${large} --tier fiendish --seed 1`);
  return { genre, easy, fiendish, url: proofPage(lines([...easy, ...fiendish])) };
});

/** Plays a genre to its finish and follows a fiendish solve, at both sizes. */
export function testPlay({ genre, easy, url }, browser) {
  for (const screen of [DESKTOP, PHONE]) {
    test(`${genre} in ${browser} at ${screen.width} px`, async () => {
      const page = await open(url, { browser, screen });
      const { start, symbols } = (await data(page)).puzzles[0];
      const solution = [...easy[0].solution.join("")];
      const needed = solution.map((mark, at) => [at, mark]).filter(([at, mark]) => start[at] === " " && mark !== ".");
      const moves = needed.sort((a, b) => symbols.indexOf(a[1]) - symbols.indexOf(b[1]));
      await press(page, "#conflicts");
      await write(page, moves.slice(0, moves.length >> 1));
      const halfway = await marks(page);
      await page.reload();
      assert.deepEqual(await marks(page), halfway);
      await press(page, "#undo");
      assert.notDeepEqual(await marks(page), halfway);
      await press(page, "#redo");
      await press(page, "#check");
      assert.match(await text(page, "#caption"), new RegExp(`left to fill: ${moves.length - (moves.length >> 1)}\\.`));
      await write(page, moves.slice(moves.length >> 1));
      assert.match(await text(page, "#caption"), /Solved!/);
      assert.equal(await count(page, "#lights .conflict"), 0);

      await page.evaluate(() => void (location.hash = "2/solve"));
      await page.waitForSelector('[data-view="solve"]');
      await page.evaluate(() => scrollTo(0, 0));
      const { faults, parts } = await page.evaluate(follow);
      assert.deepEqual(faults, []);
      assert.ok(parts > 0 || genre === "sudoku", "a fiendish solve has cases or links");
      assert.match(await text(page, "#caption .ending"), /Solved!/);
    });
  }
}

export function testSize({ genre, fiendish }) {
  test(`${genre}: a puzzle's page is under 150 KB gzipped`, () => {
    assert.ok(gzipSync(hapax("explain - --format html", lines(fiendish))).length < 150_000);
  });
}

export function testHints({ genre, url }) {
  test(`${genre}: hints alone lead to the finish, each in three presses`, async () => {
    const page = await open(`${url}#2`);
    await assertAccessible(page);
    const { faults, tone } = await page.evaluate(() => {
      const [hint, caption] = ["hint", "caption"].map((id) => document.getElementById(id));
      const open = () => document.querySelectorAll('[aria-label*=": open"]').length;
      const faults = [];
      while (caption.dataset.tone !== "solved" && faults.length === 0) {
        const before = open();
        const [where, why] = [0, 1].map(() => (hint.click(), caption.innerText));
        hint.click();
        if (!/^Look at R\d+C\d+\.$/.test(where) || why.length < 20 || open() >= before) faults.push([where, why]);
      }
      return { faults, tone: caption.dataset.tone };
    });
    assert.deepEqual([faults, tone], [[], "solved"]);
  });
}
