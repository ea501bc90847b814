// What the player does in any genre: by mouse, touch and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import {
  PHONE, assertAccessible, cell, count, drag, hapax, isInView, marks, middle, open, press, proofPage, records, lines, text,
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
  for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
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

test("blocked storage does no harm", async () => {
  const block = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("blocked"); } });
  const page = await open(ships, { before: block });
  await drag(page, [0, 2]);
  assert.match(await text(page, "#caption"), /Solved!/);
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
  const finger = await page.createCDPSession();
  await finger.send("Input.synthesizeScrollGesture", { x, y, yDistance: -150, gestureSourceType: "touch" });
  assert.ok((await page.evaluate(() => scrollY)) > 50);
  assert.deepEqual(await marks(page), before);
});

test("on a phone a finger that rests and then moves paints a run", async () => {
  const page = await open(ships, { screen: PHONE });
  const touch = await page.touchscreen.touchStart(...(await middle(page, cell(0))));
  await sleep(400);
  for (const at of [4, 8]) await touch.move(...(await middle(page, cell(at))));
  await touch.end();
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

for (const value of ["light", "dark"]) {
  test(`axe finds no fault in the ${value} look`, async () => {
    const page = await open(towers, { screen: PHONE });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    for (const button of ["#hint", "#hint", "#view-solve", "#forward", "#view-learn"]) {
      await press(page, button);
      await assertAccessible(page);
    }
  });
}
