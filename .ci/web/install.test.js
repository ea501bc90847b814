// The packed file in an empty project: in Node, and through a bundler in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { folder, open, records } from "../page/browser.js";
import { ORDER, WEB, assertSameBytes, command, host, read, write } from "./shared.js";

const shell = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });

write("package.json", '{ "type": "module" }');
const packed = shell("npm", "pack", "--silent", join(WEB, "pkg")).trim();
shell("npm", "install", "--offline", "--no-audit", "--no-fund", `./${packed}`);

test("it runs in Node", () => {
  write("main.js", `import { generate } from "hapax";
    console.log(JSON.stringify(await generate({ genre: "sudoku", size: 9, tier: "hard", count: 3, seed: 7 })));`);
  assert.deepEqual(JSON.parse(shell("node", "main.js")), records("generate sudoku --size 9 --tier hard --count 3 --seed 7"));
});

test("bundled for a browser, it gives the command's records in every genre, and its book", async () => {
  write("index.html", '<!doctype html><link rel="icon" href="data:,"><script type="module">import * as all from "hapax"; window.hapax = all;</script>');
  await build({ root: folder, logLevel: "warn" });
  const page = await open(await host(join(folder, "dist")));
  for (const { name } of (await page.evaluate(() => window.hapax.catalog())).genres) {
    const made = await page.evaluate((genre) => window.hapax.generate({ genre, tier: "hard", count: 2, seed: 5 }), name);
    assert.deepEqual(made, records(`generate ${name} --tier hard --count 2 --seed 5`));
  }
  command("book - --output book.pdf", ORDER);
  assertSameBytes(await page.evaluate(async (order) => [...(await window.hapax.book(order)).pdf()], ORDER), read("book.pdf"), "the book");
});
