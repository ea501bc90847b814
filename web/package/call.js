// Turns JavaScript's values into a command's options and files, runs the command, and gathers what it gives.

import { HapaxError, attempt, badInput } from "./error.js";
import { init } from "./load.js";
import { Call } from "./wasm/hapax.js";

/** @import { Progress } from "./index.js" */
/** @typedef {{ name: string, bytes: Uint8Array }} NamedBytes */
/** @typedef {{ onProgress?: (progress: Progress) => void, onError?: (error: HapaxError) => void, files?: object }} Hooks */

/** The options for which the command takes the name of a file. Here they take what is in it. */
const FILE_OPTIONS = ["answer", "avoid", "cover-picture", "font", "from", "last-issue", "previous", "rules", "style", "words"];

/**
 * `largePrint` is `large-print`.
 * @param {string} key
 */
export const flagOf = (key) => key.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** @type {(value: unknown) => value is Record<string, unknown>} */
export const isPlain = (value) => Object.prototype.toString.call(value) === "[object Object]";

/**
 * The files that a value stands for. Records that stand together make one file.
 * @param {unknown} value
 * @param {string} name For files that have none.
 * @returns {Promise<NamedBytes[]>}
 */
async function filesOf(value, name) {
  const parts = [value].flat();
  if (parts.length > 0 && parts.every(isPlain)) return filesOf(parts.map((record) => JSON.stringify(record)).join("\n"), name);
  if (Array.isArray(value)) {
    const named = value.map((part, at) => filesOf(part, value.length > 1 ? `${name} ${at + 1}` : name));
    return (await Promise.all(named)).flat();
  }
  const isBytes = value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
  if (typeof value !== "string" && !isBytes) throw badInput(`${name}: expected text, bytes, a file or records, found ${String(value)}`);
  const bytes = new Uint8Array(await new Blob([/** @type {BlobPart} */ (value)]).arrayBuffer());
  return [{ name: value instanceof File ? value.name : name, bytes }];
}

/**
 * @param {unknown[]} inputs
 * @param {object} options
 * @param {object} files
 */
async function callOf(inputs, options, files) {
  const call = new Call();
  for (const input of inputs) {
    for (const { name, bytes } of await filesOf(input, typeof input === "string" ? "text" : "input")) call.file("input", name, bytes);
  }
  for (const [name, value] of Object.entries(files)) {
    for (const { bytes } of await filesOf(value, name)) call.file("files", name, bytes);
  }
  for (const [spelt, value] of Object.entries(options)) {
    const key = flagOf(spelt);
    if (value === undefined || value === null) continue;
    if (FILE_OPTIONS.includes(key)) {
      const whole = key === "answer" && Array.isArray(value) ? value.join("\n") : value;
      for (const { name, bytes } of await filesOf(whole, key)) call.file(key, name, bytes);
    } else {
      for (const one of key === "withhold" ? [value].flat() : [value]) call.option(key, String(one));
    }
  }
  return call;
}

/**
 * Runs a command. What a hook throws is kept until the command ends, because Rust cannot be unwound.
 * @template T
 * @param {(call: Call, listener: object) => T} command
 * @param {unknown[]} inputs
 * @param {Hooks} options
 * @param {{ text?: (text: string) => void, file?: (name: string, bytes: Uint8Array<ArrayBuffer>) => void }} results
 */
export async function run(command, inputs, { onProgress, onError, files = {}, ...options }, results) {
  await init();
  const call = await callOf(inputs, options, files);
  /** @type {unknown[]} */
  const thrown = [];
  /** @type {<A extends unknown[]>(hook?: (...all: A) => void) => (...all: A) => void} */
  const guarded = (hook) => (...all) => {
    try {
      hook?.(...all);
    } catch (error) {
      thrown.push(error);
    }
  };
  const report = onError ?? ((error) => thrown.push(error));
  const listener = {
    text: guarded(results.text),
    file: guarded(results.file),
    fault: guarded((/** @type {string} */ json) => report(new HapaxError(JSON.parse(json)))),
    progress: guarded((/** @type {string} */ stage, /** @type {number} */ done, /** @type {number=} */ total) => onProgress?.({ stage, done, total })),
  };
  const result = attempt(() => command(call, listener));
  if (thrown.length > 0) throw thrown[0];
  return result;
}
