// Compares the processor time of `generate` in Node with the command's on one thread, at each genre's usual size.
// Usage: node web/speed.js PATH-TO-HAPAX [SECONDS]. Each order is as long as the command fills in about SECONDS.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { catalog, generate } from "./pkg/node.js";

/** @import { Tier } from "./pkg/index.js" */

/** @type {Tier[]} */
const TIERS = ["easy", "hard", "fiendish"];
const [hapax, seconds = "0.5"] = process.argv.slice(2);

/** @typedef {{ genre: string, tier: Tier, count: number }} Order */

/** @param {Order} order */
function native({ genre, tier, count }) {
  const words = `generate ${genre} --tier ${tier} --count ${count} --seed 1 --threads 1 --format jsonl`.split(" ");
  const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", hapax, ...words];
  const { status, stdout, stderr } = spawnSync("bash", timed, { encoding: "utf8", maxBuffer: 1 << 30 });
  assert.equal(status, 0, stderr);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return { text: stdout, time: user + system };
}

/** @param {Order} order */
async function inNode(order) {
  const before = process.cpuUsage();
  const text = await generate({ ...order, seed: 1, format: "jsonl" });
  const { user, system } = process.cpuUsage(before);
  return { text, time: (user + system) / 1e6 };
}

console.log("| genre | tier | puzzles | command | first run | second run |\n| --- | --- | --- | --- | --- | --- |");
for (const { name: genre } of (await catalog()).genres) {
  for (const tier of TIERS) {
    const order = { genre, tier, count: 4 };
    let command = native(order);
    while (command.time < 0.7 * Number(seconds)) {
      order.count = Math.ceil((order.count * Number(seconds)) / Math.max(command.time, 0.001));
      command = native(order);
    }
    // The first run also pays for compiling the code that it uses.
    const runs = [await inNode(order), await inNode(order)];
    assert.ok(runs.every(({ text }) => text === command.text), `the records differ for ${JSON.stringify(order)}`);
    const ratios = runs.map(({ time }) => `${(time / command.time).toFixed(1)}x`);
    console.log(`| ${[genre, tier, order.count, `${command.time.toFixed(2)} s`, ...ratios].join(" | ")} |`);
  }
}
