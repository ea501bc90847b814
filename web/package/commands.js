// The package's functions. `index.d.ts` says what each takes and gives.

import { Book } from "./book.js";
import { isPlain, run } from "./call.js";
import { HapaxError } from "./error.js";
import { init } from "./load.js";
import { toToml } from "./toml.js";
import * as wasm from "./wasm/hapax.js";

/** @import * as Api from "./index.js" */
/** @import { Hooks } from "./call.js" */

/**
 * Records, or with a `format` the text that the command would print.
 * @param {string[]} texts
 * @param {string} [format]
 * @returns {any}
 */
function output(texts, format) {
  return format ? texts.map((text) => `${text}\n`).join("") : texts.map((text) => JSON.parse(text));
}

/** Small enough that any JSON reader keeps it exact. */
const freshSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0] >> 16n;

/** @type {typeof Api.generate} */
export const generate = async ({ onRecord, ...options }) => {
  /** @type {string[]} */
  const texts = [];
  const text = (/** @type {string} */ one) => {
    texts.push(one);
    if (!options.format) onRecord?.(JSON.parse(one));
  };
  const seeded = { ...options, seed: options.seed ?? freshSeed() };
  try {
    await run(wasm.generate, [], seeded, { text });
  } catch (error) {
    if (error instanceof HapaxError && !options.format) error.records = output(texts);
    throw error;
  }
  return output(texts, options.format);
};

/** @param {typeof wasm.solve} command */
const reading = (command) => async (/** @type {Api.Source} */ puzzles, /** @type {Hooks & { format?: string }} */ options = {}) => {
  /** @type {string[]} */
  const texts = [];
  await run(command, [puzzles], options, { text: (one) => texts.push(one) });
  return output(texts, options.format);
};

/** @type {typeof Api.solve} */
export const solve = reading(wasm.solve);
/** @type {typeof Api.grade} */
export const grade = reading(wasm.grade);
/** @type {typeof Api.explain} */
export const explain = reading(wasm.explain);
/** @type {typeof Api.check} */
export const check = reading(wasm.check);

/** @type {typeof Api.render} */
export const render = async (puzzles, options) => {
  /** @type {Api.Picture<any>[]} */
  const pictures = [];
  /** @type {(name: string, bytes: Uint8Array) => void} */
  const file = (name, bytes) => {
    pictures.push({ name, data: /\.(png|pdf)$/.test(name) ? bytes : new TextDecoder().decode(bytes) });
  };
  await run(wasm.render, [puzzles], options ?? {}, { file });
  return pictures;
};

/** @type {typeof Api.book} */
export const book = async (source, { replace = [], ...options } = {}) => {
  const order = isPlain(source) && Array.isArray(source.puzzles) ? toToml(/** @type {Api.Order} */ (source)) : undefined;
  // No records are not the built-in order, but an empty file.
  const inputs = source === undefined ? [] : [order ?? (Array.isArray(source) && source.length === 0 ? "" : source)];
  const made = new Book(await run(wasm.book, inputs, options, {}), order);
  for (const number of [replace].flat()) made.replace(number);
  return made;
};

/** @type {typeof Api.catalog} */
export const catalog = async () => {
  await init();
  return JSON.parse(wasm.catalog());
};
