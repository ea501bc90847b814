// Plays proof pages in headless Chromium, as a person would: by mouse, touch and keys.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const GENRES = ["battleships", "skyscrapers", "kurotto", "juosan", "stostone", "zen"];
const SHIPS = "battleships 4x3\nfleet: 3 1\n. . . . 3\n. . . . 0\n. . . o 1\n1 1 1 1\n";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "hapax-page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
/** Script errors, and any request but for the page itself. @type {string[]} */
const faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} command */
function hapax(command, input = "") {
  const run = spawnSync(process.env.HAPAX ?? "hapax", command.split(" "), { input, encoding: "utf8" });
  assert.ok(run.stdout, run.stderr);
  return run.stdout;
}

/** @param {string} genre */
function generated(genre, tier = "easy") {
  return hapax(`generate ${genre} --size 6 --tier ${tier} --seed 1 --format jsonl`);
}

/**
 * @param {string} puzzles
 * @param {BrowserContextOptions} device
 */
async function open(puzzles, device = {}) {
  const path = join(folder, "proof.html");
  writeFileSync(path, hapax("explain - --format html", puzzles));
  const page = await (await browser.newContext({ offline: true, ...device })).newPage();
  const url = pathToFileURL(path).href;
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  return page;
}

/** @type {(page: Page, at: number) => import("playwright-core").Locator} */
const cell = (page, at) => page.locator(`[data-cell="${at}"]`);
/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @type {(page: Page) => Promise<string>} */
const caption = (page) => page.getByRole("status").innerText();
/** What a screen reader says of each cell's mark. @type {(page: Page) => Promise<string[]>} */
const marks = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((one) => one.ariaLabel?.split(": ")[1] ?? ""));
/** @type {(page: Page) => Promise<string[]>} */
const drawn = (page) => page.locator("#marks > g").evaluateAll((all) => all.map((one) => one.innerHTML));

for (const genre of GENRES) {
  test(`${genre}: the solution can be keyed in, and the steps end in the same picture`, async () => {
    const record = generated(genre);
    const page = await open(record);
    const palette = await page.locator("#palette button").evaluateAll((all) => all.map((one) => one.dataset.mark));
    /** @type {string[]} */
    const solution = JSON.parse(record).solution;
    await cell(page, 0).click();
    for (const [at, row] of solution.entries()) {
      for (const symbol of at % 2 ? [...row].reverse() : row) {
        if (palette.includes(symbol)) await page.keyboard.press(String(palette.indexOf(symbol) + 1));
        await page.keyboard.press(at % 2 ? "ArrowLeft" : "ArrowRight");
      }
      await page.keyboard.press("ArrowDown");
    }
    assert.match(await caption(page), /^Solved/);
    const [played, named] = [await drawn(page), await marks(page)];
    assert.deepEqual(played.map(Boolean), named.map((name) => !name.startsWith("given")));

    await press(page, "Follow the solve");
    await press(page, "Next ›");
    assert.ok((await page.locator("#lights rect").count()) > 0);
    await page.keyboard.press("End");
    assert.match(await caption(page), /Every cell is decided/);
    assert.deepEqual(await drawn(page), played);
  });
}

test("a click goes round the marks, and a drag is one move to undo", async () => {
  const page = await open(SHIPS);
  for (const expected of ["filled", "empty", "open"]) {
    await cell(page, 0).click();
    assert.equal((await marks(page))[0], expected);
  }
  await cell(page, 4).click({ button: "right" });
  await cell(page, 11).click();
  assert.deepEqual([4, 11].map(Array.prototype.at, await marks(page)), ["empty", "given, filled"]);
  await cell(page, 0).dragTo(cell(page, 2));
  assert.match(await caption(page), /^Solved/);
  await page.keyboard.press("Control+z");
  assert.deepEqual((await marks(page)).slice(0, 5), ["open", "open", "open", "open", "empty"]);
  await press(page, "Redo");
  await press(page, "Start again");
  assert.equal((await marks(page))[0], "open");
  await press(page, "Undo");
  assert.match(await caption(page), /^Solved/);
});

test("a check finds a wrong mark, and hints go on from the player's position", async () => {
  const page = await open(SHIPS);
  await cell(page, 5).click();
  await press(page, "Check");
  assert.equal(await caption(page), "1 wrong mark: R2C2.");
  assert.equal(await page.locator("#lights .wrong").count(), 1);
  await press(page, "Undo");
  const hints = [];
  while (!(await caption(page)).startsWith("Solved")) {
    await press(page, "Hint");
    hints.push(await caption(page));
    assert.ok((await page.locator("#lights .effect").count()) > 0);
    await press(page, "Fill it in");
  }
  assert.ok(hints.length > 1 && new Set(hints).size === hints.length);
});

test("a what-if shows its chain, and takes its suppositions back", async () => {
  const page = await open(generated("battleships", "fiendish"));
  await press(page, "Follow the solve");
  await page.getByRole("button", { name: /^Suppose/ }).first().click();
  assert.equal(await page.locator(".chain li").count(), 1);
  while (!(await caption(page)).includes("what-if")) await press(page, "Next ›");
  assert.ok((await page.locator(".chain li").count()) > 1);
  assert.equal(await page.locator("#lights .supposed").count(), 0);
  await press(page, "‹ Back");
  assert.ok((await page.locator("#lights .supposed").count()) > 0);
});

test("on a phone, taps mark and note, and each puzzle keeps its marks", async () => {
  const page = await open(SHIPS + generated("skyscrapers"), PHONE);
  await cell(page, 1).tap();
  await press(page, "Next puzzle");
  const at = (await marks(page)).indexOf("open");
  await cell(page, at).tap();
  for (const name of ["Notes", "2", "5"]) await page.getByRole("button", { name, exact: true }).tap();
  assert.equal((await marks(page))[at], "open, maybe 2, maybe 5");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await press(page, "Previous puzzle");
  assert.equal((await marks(page))[1], "filled");
});

test("a hint on a board wider than the screen is brought into view", async () => {
  const page = await open(`kurotto 40x1\n${". ".repeat(39)}0\n`, PHONE);
  await press(page, "Hint");
  const box = await page.locator("#lights .effect").boundingBox();
  assert.ok(box && box.x > 0 && box.x < PHONE.viewport.width);
  assert.match(await page.getByRole("alert").innerText(), /more than one solution/);
});

test("a title stays text", async () => {
  const title = '</script><b>"Frost" & <!-- snow';
  const page = await open(`title: ${title}\n${SHIPS}`);
  assert.equal(await page.getByRole("heading").innerText(), title);
  assert.equal(await page.title(), title);
  assert.equal(await page.locator("b").count(), 0);
});
