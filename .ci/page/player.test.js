// What the player does in any genre: by mouse, touch and keys.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE, assertAccessible, cell, count, data, drag, hapax, isInView, marks, middle, middles, open, press, proofPage, records, lines, swipe, text,
} from "./browser.js";

const SHIPS = "battleships 4x3\nfleet: 3 1\n. . . . 3\n. . . . 0\n. . . o 1\n1 1 1 1\n";
const generated = (genre, options) => hapax(`generate ${genre} ${options} --seed 1 --format jsonl`);
const ships = proofPage(SHIPS);
const towers = proofPage(generated("skyscrapers", "--size 5 --tier hard"));
const drawn = (page) => page.$$eval("#marks > g", (all) => all.map((one) => one.innerHTML));
const firstOpen = async (page) => (await marks(page)).indexOf("open");

test("a drag lays a run as one move, and finished ships have their shapes", async () => {
  const page = await open(ships);
  await drag(page, [0, 1]);
  assert.deepEqual((await marks(page)).slice(0, 3), ["filled", "filled", "open"]);
  await press(page, "#undo");
  await drag(page, [0, 2]);
  assert.match(await text(page, "#caption"), /Solved!/);
  assert.equal(new Set((await drawn(page)).slice(0, 3)).size, 3);
});

test("a drag through a garden rakes a line", async () => {
  const page = await open(proofPage("zen 3x3\n. . .\n. . .\n. . .\n"));
  await drag(page, [0, 1, 4, 7]);
  const all = await marks(page);
  assert.deepEqual([0, 1, 4, 7].map((at) => all[at]), ["across", "left and down", "down", "down"]);
});

test("a puzzle can be finished by keys alone", async () => {
  const page = await open(ships, { browser: "firefox" });
  for (let tabs = 0; (await count(page, "[data-cell]:focus")) === 0; tabs++) {
    assert.ok(tabs < 10);
    await page.keyboard.press("Tab");
  }
  for (const key of [" ", "ArrowRight", " ", "ArrowRight", " "]) await page.keyboard.press(key);
  assert.match(await text(page, "#caption"), /Solved!/);
});

test("keys still play after a click on a button, and pencil marks outlive a reload", async () => {
  const page = await open(towers);
  const at = await firstOpen(page);
  await press(page, cell(at));
  await press(page, "#notes");
  await page.keyboard.type("24");
  await page.reload();
  assert.equal((await marks(page))[at], "open, perhaps 2, perhaps 4");
});

test("mistakes and conflicts are shown on request, and not by colour alone", async () => {
  const page = await open(ships);
  await press(page, cell(4));
  assert.equal(await count(page, "#lights .conflict"), 0);
  await press(page, "#conflicts");
  assert.equal((await marks(page))[4], "filled, in conflict");
  await press(page, "#check");
  assert.equal(await text(page, "#caption"), "Wrong: R2C1.");
});

test("clues and ships are ticked off, the timer is hidden, and both are remembered", async () => {
  const page = await open(ships);
  await press(page, '#ticks [aria-label="Tick off 3"]');
  await press(page, '#ticks [aria-label="Tick off ■■■"]');
  assert.match(await text(page, "#timer"), /\d:\d\d/);
  await press(page, "#timer");
  await page.reload();
  assert.equal(await count(page, '#ticks [aria-pressed="true"]'), 2);
  assert.equal(await text(page, "#timer"), "Timer");
});

test("the time outlives a reload, even with no move made", async () => {
  const page = await open(ships);
  await page.waitForFunction(() => !document.getElementById("timer").innerText.endsWith(" 0:00"));
  await page.reload();
  assert.doesNotMatch(await text(page, "#timer"), / 0:00/);
});

test("blocked storage does no harm", async () => {
  const page = await open(ships);
  const block = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } });
  const { identifier } = await page.evaluateOnNewDocument(block);
  await page.reload();
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  await assert.rejects(page.evaluate(() => localStorage.length), /blocked/);
  await drag(page, [0, 2]);
  assert.match(await text(page, "#caption"), /Solved!/);
  await page.reload();
});

test("a solve draws the candidates, majorities and directions that it speaks of", async () => {
  const signs = { skyscrapers: "#marks .crossed", juosan: "#signs .badge", zen: "#signs .arrow" };
  for (const [genre, sign] of Object.entries(signs)) {
    const page = await open(`${proofPage(generated(genre, "--tier expert"))}#1/solve`);
    const isDrawn = await page.evaluate((sign) => {
      const forward = document.getElementById("forward");
      while (forward.ariaDisabled !== "true" && !document.querySelector(sign)) forward.click();
      return document.querySelector(sign) !== null;
    }, sign);
    assert.ok(isDrawn, genre);
  }
});

test("a hint starts from the reader's marks: a cell that took a long argument is plain once it is the last", async () => {
  for (const [genre, size] of Object.entries({ sudoku: 9, skyscrapers: 6, kurotto: 8, nonogram: 15 })) {
    const isArgued = ({ size, sets }) => size > 2 && sets.length === 1 && sets[0].at(-1) !== ".";
    const solves = records("explain -", generated(genre, `--size ${size} --tier fiendish --count 8`));
    const page = await open(proofPage(lines([solves.find(({ steps }) => steps.some(isArgued))])));
    const { key, sure, steps } = (await data(page)).puzzles[0];
    const [[last]] = steps.find(isArgued).sets;
    const position = { marks: [...sure].with(last, " "), notes: [...sure].fill("") };
    await page.evaluate((key, work) => localStorage.setItem(`hapax:${key}`, JSON.stringify(work)), key, { position, past: [], future: [], ticked: [] });
    await page.reload();
    await press(page, "#hint");
    await press(page, "#hint");
    assert.match(await text(page, "#caption"), /Anything else in R\d+C\d+ would/, genre);
    await press(page, "#hint");
    assert.match(await text(page, "#caption"), /Solved!/);
  }
});

test("a circle that can no longer reach its number is in conflict", async () => {
  const page = await open(proofPage("kurotto 4x1\n1 . 2 .\n"));
  await press(page, "#conflicts");
  await press(page, '#palette [data-mark="."]');
  await press(page, cell(3));
  assert.deepEqual((await marks(page)).map((mark) => mark.includes("in conflict")), [false, true, true, false]);
});

test("on a phone messages are in view, buttons are large, and a swipe scrolls", async () => {
  const page = await open(proofPage(generated("kurotto", "--size 10 --tier easy")), { screen: PHONE });
  for (const button of ["#check", "#hint", "#hint"]) {
    await press(page, button);
    assert.ok(await isInView(page, "#caption"));
  }
  const sides = await page.$$eval("button:not(#ticks *), summary", (all) =>
    all.filter((one) => one.offsetWidth > 0).map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
  assert.ok(sides.length > 10 && Math.min(...sides) >= 44);
  await page.reload();
  const before = await marks(page);
  const [x, y] = await middle(page, cell(before.lastIndexOf("open")));
  const top = await page.evaluate(() => scrollY);
  await swipe(page, [0, 30, 60, 90, 120, 150].map((up) => [x, y - up]));
  await page.waitForFunction((top) => scrollY > top + 50, {}, top);
  assert.deepEqual(await marks(page), before);
});

test("on a phone a finger that rests and then moves paints a run", async () => {
  const page = await open(ships, { screen: PHONE });
  await swipe(page, await middles(page, [0, 4, 8].map(cell)), 0.4);
  await page.waitForSelector('#undo[aria-disabled="false"]');
  assert.deepEqual((await marks(page)).filter((_, at) => at % 4 === 0), ["filled", "filled", "filled"]);
});

test("the picker follows the browser's Back", async () => {
  const page = await open(proofPage(lines(records("generate kurotto --size 6 --count 2 --seed 1"))));
  await page.select("#picker", await page.$eval("#picker option:last-child", (one) => one.value));
  await page.waitForFunction(() => location.hash === "#2");
  await page.goBack();
  await page.waitForFunction(() => document.getElementById("picker").selectedIndex === 0);
});

test("a puzzle that is not unique has its diagnosis", async () => {
  const page = await open(proofPage("kurotto 3x1\n. 1 .\n"));
  assert.match(await text(page, "#warning"), /more than one solution\.\s+Two of them differ at R1C1 and R1C3\.\s+To mend it, add/);
  assert.equal(await count(page, "#lights .clue"), 2);
});

for (const look of ["light", "dark"]) {
  test(`axe finds no fault in the ${look} look`, async () => {
    const page = await open(towers, { screen: PHONE, look });
    for (const button of ["#hint", "#hint", "#view-solve", "#forward", "#view-learn"]) {
      await press(page, button);
      if (button.startsWith("#view")) await page.waitForSelector(`${button}[aria-pressed="true"]`);
      await assertAccessible(page);
    }
  });
}
