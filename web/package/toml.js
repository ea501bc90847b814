// Writes a book's order, so that the library and the command read one and the same text.

import { flagOf, isPlain } from "./call.js";

/** @param {Record<string, unknown>} table */
const entries = (table) => Object.entries(table).filter(([, value]) => value !== undefined && value !== null);

/** @param {string} text */
const quoted = (text) => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

/** @param {[string, unknown]} entry */
function pair([key, value]) {
  return `${/^[\w-]+$/.test(key) ? flagOf(key) : quoted(key)} = ${inline(value)}`;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (isPlain(value)) return `{ ${entries(value).map(pair).join(", ")} }`;
  return typeof value === "string" ? quoted(value) : String(value);
}

/** @param {Record<string, unknown> & { puzzles: Record<string, unknown>[] }} order */
export function toToml({ puzzles, ...top }) {
  const tables = puzzles.map((table) => ["[[puzzles]]", ...entries(table).map(pair)]);
  return [entries(top).map(pair), ...tables].map((lines) => lines.join("\n")).join("\n\n").trimStart() + "\n";
}
