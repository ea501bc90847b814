// A book that has been made. Its files are written when they are asked for.

import { attempt, badInput } from "./error.js";

/** @import * as Api from "./index.js" */
/** @import * as Wasm from "./wasm/hapax.js" */

/**
 * The module would wrap or round any other number without a word.
 * @param {number} number
 */
function whole(number) {
  if (number !== number >>> 0) throw badInput(`expected a whole number, found ${number}`);
  return number;
}

/** @implements {Api.Book} */
export class Book {
  #book;

  /**
   * @param {Wasm.Book} book
   * @param {string} [order]
   */
  constructor(book, order) {
    this.#book = book;
    this.order = order;
  }

  get pageCount() {
    return JSON.parse(this.#book.facts()).pageCount;
  }

  get notes() {
    return JSON.parse(this.#book.facts()).notes;
  }

  get records() {
    return this.jsonl().trimEnd().split("\n").map((line) => JSON.parse(line));
  }

  jsonl() {
    return this.#book.records();
  }

  pdf() {
    return attempt(() => this.#book.pdf());
  }

  cover() {
    return attempt(() => this.#book.cover());
  }

  answers() {
    return attempt(() => this.#book.answers());
  }

  /** @param {number | number[]} pages */
  preview(pages, dpi = 100) {
    return attempt(() => this.#book.preview(Uint32Array.from([pages].flat().map(whole)), whole(dpi)));
  }

  coverPreview(dpi = 100) {
    return attempt(() => this.#book.cover_preview(whole(dpi)));
  }

  /** @param {number} number */
  replace(number) {
    return [...attempt(() => this.#book.replace(whole(number)))];
  }

  free() {
    this.#book.free();
  }
}
