// The package for browsers, workers and bundlers.

export { book, catalog, check, explain, generate, grade, render, solve } from "./commands.js";
export { HapaxError } from "./error.js";
export { init } from "./load.js";
