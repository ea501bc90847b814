// What the package throws.

/** @import { PuzzleRecord } from "./index.js" */

export class HapaxError extends Error {
  name = "HapaxError";
  /** @type {PuzzleRecord[]} */
  records = [];

  /** @param {{ kind: "input" | "unfilled" | "unproved", message: string, line?: number | null }} failure */
  constructor({ kind, message, line }) {
    super(message);
    this.kind = kind;
    this.line = line ?? undefined;
  }
}

/**
 * Calls the module, which throws its errors as JSON.
 * @template T
 * @param {() => T} work
 */
export function attempt(work) {
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? new HapaxError(JSON.parse(thrown)) : thrown;
  }
}

/** @param {string} message */
export const badInput = (message) => new HapaxError({ kind: "input", message });
