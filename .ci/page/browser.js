// The browsers, the command, and what a reader can do and see. The tests of the player and the site share them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 667, hasTouch: true };
export const folder = mkdtempSync(join(tmpdir(), "hapax-page-"));

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
/** Fewer processes and fewer frames spare a small machine. */
const THRIFTY = { "fission.autostart": false, "dom.ipc.processPrelaunch.enabled": false, "dom.ipc.processCount": 1, "layout.frame_rate": 20 };
const LAUNCH = {
  chromium: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu", ...QUIET, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] },
  firefox: { executablePath: process.env.FIREFOX, browser: "firefox", extraPrefsFirefox: THRIFTY },
};
/** Milliseconds. It only ends a test that hangs, and is far more than a loaded machine needs. */
const PATIENCE = 300_000;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const browsers = {};
/** The tab that a test has opened in each browser. The next test takes it over, since a new one is slow to start. */
const tabs = {};
const used = new Set();
/** Script errors, and requests that leave the page's own host. */
const faults = [];
let host;
let visits = 0;

afterEach(async () => {
  for (const page of used) await page.evaluate(() => localStorage.clear());
  used.clear();
  assert.deepEqual(faults.splice(0), []);
});
after(async () => {
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
  rmSync(folder, { recursive: true });
});

export function run(command, input = "") {
  return spawnSync(process.env.HAPAX, command.split(" "), { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
}

export function hapax(command, input) {
  const { stdout, stderr } = run(command, input);
  assert.ok(stdout, stderr);
  return stdout;
}

export function records(command, input) {
  return hapax(`${command} --format jsonl`, input).trim().split("\n").map((line) => JSON.parse(line));
}

export const lines = (all) => all.map((record) => JSON.stringify(record) + "\n").join("");

let written = 0;

/** Writes an editor's page, and gives its address. */
export function proofPage(puzzles) {
  const path = join(folder, `proof-${written++}.html`);
  writeFileSync(path, hapax("explain - --format html", puzzles));
  return pathToFileURL(path).href;
}

async function newTab(browser, screen) {
  browsers[browser] ??= await puppeteer.launch({ ...LAUNCH[browser], timeout: PATIENCE, protocolTimeout: PATIENCE });
  const page = await browsers[browser].newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport(screen);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => new URL(request.url()).host === host || /^(data|blob):/.test(request.url()) || faults.push(request.url()));
  return page;
}

/** Opens a page with nothing stored. */
export async function open(url, { browser = "chromium", screen = DESKTOP, look = "light" } = {}) {
  const page = (tabs[`${browser} ${screen.width}`] ??= await newTab(browser, screen));
  used.add(page);
  await page.bringToFront();
  if (browser === "chromium") await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: look }]);
  host = new URL(url).host;
  // A new query makes the browser load the page, even if it is on it already.
  await page.goto(Object.assign(new URL(url), { search: `visit=${visits++}` }).href);
  return page;
}

export const cell = (at) => `[data-cell="${at}"]`;
export const text = (page, selector) => page.$eval(selector, (one) => one.innerText);
export const count = (page, selector) => page.$$eval(selector, (all) => all.length);
/** What a screen reader says of each cell's mark. */
export const marks = (page) => page.$$eval("[data-cell]", (all) => all.map((one) => one.ariaLabel.split(": ")[1]));
export const data = (page) => page.$eval("#data", (one) => JSON.parse(one.textContent));

/** The middles of some elements, once nothing covers them. */
export function middles(page, selectors) {
  return page.evaluate((selectors) => selectors.map((selector) => {
    const one = document.querySelector(selector);
    const centre = () => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    if (!one.contains(document.elementFromPoint(...centre()))) one.scrollIntoView({ block: "center", inline: "center" });
    return centre();
  }), selectors);
}

export const middle = async (page, selector) => (await middles(page, [selector]))[0];
/** A click, or on a phone a tap. */
export const pressAt = (page, point) => (page.viewport().hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
export const press = async (page, selector) => pressAt(page, await middle(page, selector));

export async function drag(page, cells) {
  await page.mouse.move(...(await middle(page, cell(cells[0]))));
  await page.mouse.down();
  for (const at of cells.slice(1)) await page.mouse.move(...(await middle(page, cell(at))));
  await page.mouse.up();
}

/** In Chromium, a finger that rests for some seconds and then moves. The events carry their times, so that load cannot change them. */
export async function swipe(page, [first, ...points], rest = 0) {
  const screen = await page.createCDPSession();
  // The touch is dated back, and a page counts any time before its own start as zero. Nor does it hear a touch before it is drawn.
  await page.waitForFunction((rest) => performance.now() > 1000 * rest + 100, {}, rest);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  let timestamp = Date.now() / 1000 - rest;
  const send = (type, ...at) => screen.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints: at.map(([x, y]) => ({ x, y })) });
  await send("touchStart", first);
  timestamp += rest;
  for (const point of points) {
    timestamp += 0.016;
    await send("touchMove", point);
  }
  // It stops before it lifts, so that the page does not coast on.
  timestamp += 0.2;
  await send("touchEnd");
}

export function isInView(page, selector) {
  return page.$eval(selector, (one) => {
    const { top, bottom, height } = one.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight + 1;
  });
}

export async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`), []);
}
