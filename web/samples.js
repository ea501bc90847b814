// Makes what the studio shows before its module has loaded: the catalog, with each genre's sizes, and a
// picture of each genre and variant. Usage: node web/samples.js FOLDER

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HapaxError, catalog, generate, render } from "./pkg/node.js";

/** @import { GenerateOptions } from "./pkg/index.js" */
/** @import { ShownCatalog } from "./studio/types.js" */

/** The sides that are offered at a click, where a genre has them. */
const SIDES = [4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 20];
/** A larger grid is a blur in a thumbnail. */
const LARGEST_LEGIBLE = 9;
const folder = process.argv[2];

/**
 * The puzzles of the first order that can be filled.
 * @param {GenerateOptions[]} orders
 */
async function firstOf(...orders) {
  for (const order of orders) {
    try {
      return await generate({ ...order, seed: 1 });
    } catch (error) {
      if (!(error instanceof HapaxError)) throw error;
    }
  }
}

/**
 * @param {string} name
 * @param {GenerateOptions} order
 */
async function draw(name, order) {
  const records = await firstOf({ ...order, tier: "easy" }, order, { ...order, tier: "fiendish" });
  if (!records) throw new Error(`there is no sample of ${JSON.stringify(order)}`);
  const [{ data }] = await render(records, { only: "puzzles" });
  writeFileSync(join(folder, "samples", `${name}.svg`), data);
  return `samples/${name}.svg`;
}

mkdirSync(join(folder, "samples"), { recursive: true });
const all = /** @type {ShownCatalog} */ (await catalog());
for (const genre of all.genres) {
  const { name } = genre;
  genre.usual = (await generate({ genre: name, tier: "easy", seed: 1 }))[0].width;
  genre.sides = [];
  for (const size of SIDES) if (await firstOf({ genre: name, size, tier: "easy", count: 0 })) genre.sides.push(size);
  const size = genre.usual <= LARGEST_LEGIBLE ? genre.usual : genre.sides.findLast((side) => side < LARGEST_LEGIBLE);
  genre.picture = await draw(name, { genre: name, size });
  for (const option of genre.options.filter(({ value }) => value === null)) {
    option.picture = await draw(`${name}-${option.name}`, { genre: name, size, [option.name]: true });
  }
}
writeFileSync(join(folder, "catalog.json"), JSON.stringify(all));
