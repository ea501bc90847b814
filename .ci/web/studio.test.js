// The studio's three jobs, as their users do them. `open` fails a test in which a request leaves the host.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, assertAccessible, count, open, records, text } from "../page/browser.js";
import { WEB, assertSameBytes, command, host, read, write } from "./shared.js";

const DIST = join(WEB, "dist");
const studio = await host(DIST);

async function visit(address, screen) {
  const page = await open(studio + address, { screen });
  await page.waitForSelector(".job:not([hidden])");
  return page;
}

/** The file that a button hands to the browser. */
async function download(page, selector) {
  await page.evaluate(() => {
    window.downloads = [];
    HTMLAnchorElement.prototype.click = function () {
      window.downloads.push(this.href);
    };
  });
  await page.locator(selector).click();
  await page.waitForFunction(() => window.downloads.length > 0);
  return Buffer.from(await page.evaluate(async () => [...new Uint8Array(await (await fetch(window.downloads.pop())).arrayBuffer())]));
}

const click = (page, selector) => page.locator(selector).click();
const parsed = (bytes) => bytes.toString().trim().split("\n").map((line) => JSON.parse(line));
const until = (page, selector, words) => page.waitForFunction((one, part) => document.querySelector(one)?.innerText.includes(part), {}, selector, words);
const frameIn = async (page, selector) => (await page.waitForSelector(`${selector} iframe`)).contentFrame();
const upload = async (page, selector, path) => (await page.$(selector)).uploadFile(path);

async function type(page, selector, value) {
  await page.$eval(selector, (field) => field.select());
  await page.type(selector, value);
}

/** Notes each file that a server is asked for. */
const requests = [];
const watched = await host(DIST, (path) => requests.push(path.replace(/\/$/, "/index.html")));

test("Make: each genre shows the command's puzzle with only its own code, after at most 3 MB gzipped", async (t) => {
  const page = await open(watched);
  await page.waitForSelector("#genres img");
  const { genres } = JSON.parse(readFileSync(join(DIST, "catalog.json")));
  const isPiece = (path) => path.startsWith("/pieces/") && path !== "/pieces/core.bin";
  const weights = {};
  for (const { name } of genres) {
    const before = requests.length;
    await page.goto(`${watched}#make?genre=${name}&tier=hard&seed=5`);
    await page.waitForFunction((genre) => document.querySelector("[name=genre]:checked").value === genre && document.querySelector("#puzzles img")?.naturalWidth, {}, name);
    assert.deepEqual(parsed(await download(page, "#make-records")), records(`generate ${name} --tier hard --seed 5`));
    const pieces = requests.slice(before).filter(isPiece);
    assert.deepEqual(pieces, [`/pieces/${name}.bin`]);
    const paths = new Set([...requests.filter((path) => !isPiece(path)), ...pieces]);
    weights[name] = [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0);
  }
  t.diagnostic(`bytes before the first puzzle: ${JSON.stringify(weights)}`);
  assert.deepEqual(Object.entries(weights).filter(([, bytes]) => bytes > 3_000_000), []);
});

test("Make: a task that needs more code than its genre's starts again with all of it", async () => {
  const page = await visit("");
  const made = await page.evaluate(async () => {
    const worker = new (await import("./background.js")).Background();
    worker.cancel("futoshiki");
    return worker.run("generate", { genre: "kakuro", tier: "easy", seed: 1 });
  });
  assert.deepEqual(made, records("generate kakuro --tier easy --seed 1"));
});

test("Make: puzzles are chosen by pictures, downloaded, played and shared", async () => {
  const page = await visit("");
  for (const choice of ["[value=skyscrapers]", "[name=diagonals]", "[name=size][value='5']", "[value=hard]", "#make-go"]) await click(page, `#make-form ${choice}`);
  await until(page, "#make-status", "4 puzzles from seed");
  const seed = new URLSearchParams(page.url().split("#make?")[1]).get("seed");
  const order = `generate skyscrapers --diagonals --size 5 --tier hard --count 4 --seed ${seed}`;
  assert.deepEqual(parsed(await download(page, "#make-records")), records(order));
  for (const format of ["svg", "png", "pdf"]) {
    command(`${order} --format ${format} --output made-${format}`);
    assertSameBytes(await download(page, `#puzzles li:nth-child(2) [data-format=${format}]`), read(`made-${format}/puzzle-002.${format}`), format);
  }
  command(`${order} --format pdf --output sheet.pdf`);
  assertSameBytes(await download(page, "#make-sheet"), read("sheet.pdf"), "the sheet");
  await assertAccessible(page);

  await click(page, "#puzzles .primary");
  const player = await frameIn(page, "#player");
  await player.waitForSelector("[data-cell]");
  assert.equal(await count(player, "[data-cell]"), 25);

  const friend = await visit(new URL(page.url()).hash, PHONE);
  await until(friend, "#make-status", "4 puzzles from seed");
  assert.deepEqual(parsed(await download(friend, "#make-records")), records(order));
  assert.ok(await friend.$eval("[name=diagonals]", (box) => box.checked));
  assert.ok(await friend.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("Make: a bad order says why, and long work can be cancelled", async () => {
  const page = await visit("#make?genre=sudoku&size=<b>9");
  await until(page, "#make-status .fault", "<b>9");
  await page.goto(`${studio}#make?genre=stostone&size=30&tier=fiendish&count=200`);
  await click(page, "#make-status button");
  await until(page, "#make-status", "Cancelled");
  await page.goto(`${studio}#make?genre=futoshiki&count=2&seed=1`);
  await until(page, "#make-status", "2 puzzles from seed 1");
  assert.equal(await count(page, "#puzzles li"), 2);
});

test("Check: a link is graded and solved, a loose puzzle is mended, and a bad grid is placed", async () => {
  const page = await visit("#check");
  const ask = async (typed) => {
    await type(page, "#check-text", typed);
    await click(page, "#check-go");
  };
  const [{ url, score }] = records("generate kurotto --size 6 --tier hard --seed 1");
  await ask(url);
  await until(page, "#verdict", "Exactly one solution, hard");
  assert.match(await text(page, "#verdict"), new RegExp(`scores ${score} of 100`));
  await (await frameIn(page, "#verdict")).waitForSelector("[data-view=solve] #steps li");

  await ask("skyscrapers 3x3\n. . . . .\n1 . . . .\n. . . . .\n. . . . .\n. . . . .");
  await until(page, "#verdict", "To make it unique, add");
  await click(page, "#mend");
  await until(page, "#verdict", "Exactly one solution");
  assert.match(await page.$eval("#check-text", (field) => field.value), /^skyscrapers 3x3\n\n/);

  await ask("kurotto 2x1\n1 zz");
  await until(page, "#check-status .fault", "line 2");
  assert.equal(await count(page, "#verdict *"), 0);
  await assertAccessible(page);
  await page.reload();
  await page.waitForFunction(() => document.querySelector("#check-text").value === "kurotto 2x1\n1 zz");
});

test("Check: a file of several puzzles, and a picture", async () => {
  const page = await visit("#check", PHONE);
  await upload(page, "#check-file", write("letter.txt", "kurotto 4x1\n1 . 2 .\n\nkurotto 2x1\n1 zz\n\nkurotto 2x1\n5 ."));
  await until(page, "#check-status", "2 puzzles, 1 with exactly one solution");
  assert.match(await text(page, "#check-status .fault"), /letter\.txt, line 5/);
  await page.select("#check-picker", (await page.$$eval("#check-picker option", (all) => all[1].value)));
  await until(page, "#verdict", "No solution");

  const jpeg = await page.evaluate(() => {
    const pen = Object.assign(document.createElement("canvas"), { width: 200, height: 200 }).getContext("2d");
    Object.assign(pen, { fillStyle: "white", lineWidth: 40 }).fillRect(0, 0, 200, 200);
    pen.stroke(new Path2D("M30 200V100L100 30L170 100V180H30"));
    return pen.canvas.toDataURL("image/jpeg").split(",")[1];
  });
  await upload(page, "#check-file", write("house.jpg", Buffer.from(jpeg, "base64")));
  await until(page, "#verdict", "Nonogram 15×15");
  assert.match(await text(page, "#verdict h2"), /Exactly one solution/);
  await click(page, "#picture [type=checkbox]");
  await until(page, "#verdict", "Exactly one solution, easy");
  command("render - --format svg --output house", await download(page, "#verdict button:last-child"));
  assertSameBytes(await download(page, "#verdict [data-format=svg]"), read("house/puzzle-001.svg"), "the Nonogram");
  await upload(page, "#check-file", write("broken.png", Buffer.from("\x89PNG\r\n\x1a\nbroken", "latin1")));
  await until(page, "#check-status .fault", "broken.png: the PNG cannot be read");
});

test("Book: the files are the command's, and a swap outlives a reload and is avoided in the next volume", async () => {
  const page = await visit("#book");
  await type(page, "[name=title]", 'Zoë\'s "Winter" <Puzzles>');
  await page.select("#languages", "de");
  await page.select(".chapter [name=genre]", "futoshiki");
  for (const nth of [1, 2]) await type(page, `.chapter:nth-child(${nth}) [name=count]`, "2");
  await click(page, "#book-go");
  await until(page, "#book-status", "4 puzzles on");
  write("order.toml", await download(page, "#book-order"));
  command("book order.toml --output one.pdf --cover cover.pdf");
  assertSameBytes(await download(page, "#book-pdf"), read("one.pdf"), "the interior");
  assertSameBytes(await download(page, "#book-cover"), read("cover.pdf"), "the cover");

  const [first] = parsed(read("one.jsonl"));
  assert.equal(first.genre, "futoshiki");
  for (let turn = 0; turn <= Math.floor(first.book.page / 2); turn++) await click(page, "#later");
  await click(page, "[data-swap='1']");
  await until(page, "#book-status", "Puzzle 1 is new");
  await assertAccessible(page);
  await page.reload();
  await until(page, "#book-status", "4 puzzles on");
  assert.equal(await page.$eval("[name=title]", (field) => field.value), 'Zoë\'s "Winter" <Puzzles>');
  command("book --replace 1 --output one.pdf");
  assertSameBytes(await download(page, "#book-pdf"), read("one.pdf"), "the interior after the swap");
  assertSameBytes(await download(page, "#book-records"), read("one.jsonl"), "the records");

  await upload(page, "#volume-files", write("one.jsonl", read("one.jsonl")));
  await until(page, "#volumes", "one.jsonl: 4 puzzles");
  page.once("dialog", (dialog) => dialog.accept());
  await click(page, "#book-go");
  await until(page, "#book-status", "4 puzzles on");
  write("next.toml", await download(page, "#book-order"));
  command("book next.toml --output two.pdf");
  const next = await download(page, "#book-records");
  assertSameBytes(next, read("two.jsonl"), "the second volume");
  const used = [first, ...parsed(read("one.jsonl"))].map(({ id }) => id);
  assert.deepEqual(parsed(next).filter(({ id }) => used.includes(id)), []);
});

test("Book: a bad trim and a file that is no volume are refused", async () => {
  const page = await visit("#book", PHONE);
  await type(page, "[name=page]", "A99");
  await click(page, "#book-go");
  await until(page, "#book-status .fault", "A99");
  await upload(page, "#volume-files", write("notes.txt", "Buy milk."));
  await until(page, "#book-status .fault", "notes.txt");
  assert.equal(await count(page, "#volumes li"), 0);
});
