// Fetches the pieces that `web/split.js` made of the WebAssembly module, and joins those that are needed.

import { genres } from "./catalog.js";

const ALL = [...genres.map(({ name }) => name), "print"];

/**
 * Keeps what it has loaded, and tries again after a failure.
 * @template T
 * @param {(key: string) => Promise<T>} load
 * @returns {(key: string) => Promise<T>}
 */
function once(load) {
  const kept = new Map();
  return (key) => {
    if (!kept.has(key)) kept.set(key, load(key).catch((error) => (kept.delete(key), Promise.reject(error))));
    return kept.get(key);
  };
}

export const loadPiece = once(async (name) => {
  const response = await fetch(`pieces/${name}.bin`).catch(() => undefined);
  if (!response?.ok) throw new Error("A part of the studio could not be loaded. Check your connection, and try again.");
  return response.blob();
});

/** @param {string} name */
const unpack = async (name) => new Response((await loadPiece(name)).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** A module that can make and draw one genre. Given anything but a genre's name, the whole module. */
export const loadModule = once(async (genre) => {
  const [core, ...pieces] = await Promise.all(["core", ...(genres.some(({ name }) => name === genre) ? [genre] : ALL)].map(unpack));
  const module = new Uint8Array(core);
  for (const piece of pieces) {
    const view = new DataView(piece);
    for (let at = 0, length; at < piece.byteLength; at += 8 + length) {
      length = view.getUint32(at + 4, true);
      module.set(new Uint8Array(piece, at + 8, length), view.getUint32(at, true));
    }
  }
  return WebAssembly.compile(module);
});
