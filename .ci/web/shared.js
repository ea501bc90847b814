// What the tests of the package and of the studio share.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../../web/serve.js";
import { folder, run } from "../page/browser.js";

export const WEB = join(import.meta.dirname, "../../web");
export const ORDER = `seed = 7
title = "Winter Puzzles"
author = "Zoë Müller"
page = "6x9in"
puzzles = [{ genre = "kurotto", size = 6, tier = "easy", count = 3 }, { genre = "sudoku", tier = "medium", count = 2 }]
`;

export const read = (name) => readFileSync(join(folder, name));

export function write(name, data) {
  writeFileSync(join(folder, name), data);
  return join(folder, name);
}

/** Runs the command, which must succeed. */
export function command(line, input) {
  const { status, stdout, stderr } = run(line, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Serves a folder until the tests end, and gives its address. `hear` is told the path of each request. */
export async function host(path, hear) {
  const server = await serve(path);
  server.on("request", ({ url }) => hear?.(url.split("?")[0]));
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** A failure does not print the bytes. */
export function assertSameBytes(actual, expected, name) {
  assert.ok(expected.length > 0 && Buffer.from(actual).equals(expected), `${name} differs from the command's`);
}
