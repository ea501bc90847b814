// What a worker can be asked to do. `tell` sends news to the page while a task goes on.

import * as hapax from "./hapax/index.js";

/** @import { Book, BookOptions, GenerateOptions, Order, PuzzleRecord, RenderOptions, Source } from "./hapax/index.js" */

/** @param {import("./background.js").News} news */
const tell = (news) => postMessage({ news });
/** @param {hapax.Progress} progress */
const onProgress = (progress) => tell({ progress });

/** @type {Book | undefined} */
let book;
const opened = () => /** @type {Book} */ (book);

function facts() {
  const { pageCount, notes, records, order } = opened();
  const places = records.map((record) => /** @type {NonNullable<PuzzleRecord["book"]>} */ (record.book));
  return { pageCount, notes, order, jsonl: opened().jsonl(), places };
}

export const tasks = {
  /** @param {GenerateOptions} order */
  generate: (order) => hapax.generate({ ...order, format: undefined, onProgress, onRecord: (record) => tell({ record }) }),

  /** @type {(record: PuzzleRecord, options: RenderOptions & { format: "svg" | "png" | "pdf" | "html" }) => Promise<hapax.Picture>} */
  draw: async (record, options) => (await hapax.render(record, options))[0],

  /** @param {PuzzleRecord[]} records */
  async sheet(records) {
    const sheet = await hapax.book(records, { sheet: true, keepOrder: true });
    return sheet.pdf();
  },

  /**
   * @param {Source} source
   * @param {string} [genre]
   */
  async grade(source, genre) {
    /** @type {string[]} */
    const faults = [];
    const records = await hapax.grade(source, { genre, onProgress, onError: (error) => faults.push(error.message) });
    return { records, faults };
  },

  /**
   * One of several solutions would be taken for the setter's own.
   * @param {PuzzleRecord} record
   */
  proofPage: (record) => hapax.explain({ ...record, solution: undefined }, { format: "html" }),

  /**
   * The puzzle as one would type it, without the lines of its grade.
   * @param {PuzzleRecord} record
   */
  async typed(record) {
    const text = await hapax.grade(record, { format: "text" });
    return text.replace(/^(solutions|tier|score|rules|largest_step|id|url): .*\n/gm, "").trimEnd();
  },

  /**
   * Reads an earlier volume, and keeps no more than it takes to know its puzzles again.
   * @param {File} file
   */
  async volume(file) {
    const records = await hapax.solve(file, { budget: 1, onProgress });
    const all = records.flatMap((record) => [record, ...(record.book?.replaced ?? [])]);
    return { count: records.length, records: all.map(({ genre, width, height, puzzle }) => ({ genre, width, height, puzzle })) };
  },

  /**
   * Makes the book that the tasks below work on.
   * @param {Order | string} source
   * @param {BookOptions} options
   */
  async open(source, options) {
    const made = await hapax.book(source, { ...options, onProgress });
    book?.free();
    book = made;
    return facts();
  },

  /** @param {number} number */
  swap: (number) => ({ changed: opened().replace(number), ...facts() }),

  /** @type {(page: number, dpi: number) => Uint8Array} Page 0 is the cover. */
  preview: (page, dpi) => (page === 0 ? opened().coverPreview(dpi) : opened().preview(page, dpi)),

  interior: () => opened().pdf(),
  cover: () => opened().cover(),
};
