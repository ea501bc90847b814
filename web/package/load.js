// Loads the WebAssembly module, once and when it is first needed.

import start from "./wasm/hapax.js";

/** @import * as Api from "./index.js" */

/** @type {(address: URL) => Promise<Response | BufferSource>} */
let read = (address) => fetch(address);
/** @type {Promise<unknown> | undefined} */
let started;

/** @param {typeof read} reader */
export function readWith(reader) {
  read = reader;
}

/** @type {typeof Api.init} */
export async function init(module) {
  // Bundlers find the file by this very expression.
  started ??= start({ module_or_path: module ?? read(new URL("./wasm/hapax_bg.wasm", import.meta.url)) });
  try {
    await started;
  } catch (error) {
    started = undefined;
    throw error;
  }
}
