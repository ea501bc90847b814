// Splits the module, so that the studio can show a puzzle before it has all of the code. `studio/module.js`
// joins the pieces. Usage: node web/split.js MODULE FOLDER
//
// `core.bin` is the module with zeros, which mean `unreachable`, for the code of each genre and of the book.
// Every other piece holds one of those parts: for each function its offset, its length and its code.
// All are gzipped. MODULE itself stays whole, and loses only the names of its functions.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { catalog } from "./pkg/node.js";

/** The code that no SVG picture needs. */
const PRINT = /^<?(hapax(\[\w+\])?::print::(book|html|pdf\w*|photo)|(pdf_writer|subsetter|zune_\w+|tiny_skia|png|miniz_oxide)(\[\w+\])?)::/;
/** Shorter functions stay in the core. Among them are each genre's name and options, and most that the compiler merges. */
const SHORTEST_MOVED = 200;
const [HEADER_BYTES, CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [8, 0, 10, 1];

/** Reads WebAssembly's numbers, and what they give the length of. */
class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let sum = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      sum |= (byte & 0x7f) << shift;
      if (byte < 0x80) return sum;
    }
  }

  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * @template T
   * @param {(reader: this) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }

  sections() {
    const all = [];
    for (let start; (start = this.at) < this.bytes.length; ) all.push({ id: this.number(), body: this.sized(), whole: this.bytes.subarray(start, this.at) });
    return all;
  }
}

/** @param {Buffer} module */
const sectionsOf = (module) => new Reader(module.subarray(HEADER_BYTES)).sections();

/**
 * @param {{ id: number, body: Buffer }[]} sections
 * @param {number} id
 */
function enter(sections, id) {
  const found = sections.find((section) => section.id === id);
  if (!found) throw new Error(`the module has no section ${id}`);
  return new Reader(found.body);
}

const [path, folder] = process.argv.slice(2);
const genres = (await catalog()).genres.map(({ name }) => name);
const named = readFileSync(path);
const compiled = new WebAssembly.Module(named);
const imported = WebAssembly.Module.imports(compiled).filter(({ kind }) => kind === "function").length;
const nameSections = new Reader(Buffer.from(WebAssembly.Module.customSections(compiled, "name")[0])).sections();
const names = new Map(enter(nameSections, FUNCTION_NAMES).list((entry) => [entry.number() - imported, entry.sized().toString()]));

const kept = sectionsOf(named).filter(({ id }) => id !== CUSTOM_SECTION);
const core = Buffer.concat([named.subarray(0, HEADER_BYTES), ...kept.map(({ whole }) => whole)]);
writeFileSync(path, core);

/** @type {Record<string, Buffer[]>} */
const pieces = Object.fromEntries([...genres, "print"].map((name) => [name, []]));
const functions = enter(sectionsOf(core), CODE_SECTION).list((entry) => entry.sized()).map((body, at) => ({ body, name: names.get(at) ?? "" }));
// Functions of like names have like code, which gzip finds only when it is near.
for (const { body, name } of functions.sort((one, other) => (one.name < other.name ? -1 : 1))) {
  const owners = genres.filter((genre) => name.includes(`hapax_${genre}`));
  const piece = owners.length === 1 ? owners[0] : PRINT.test(name) && "print";
  if (!piece || body.length < SHORTEST_MOVED) continue;
  const place = Buffer.from(Uint32Array.of(body.byteOffset - core.byteOffset, body.length).buffer);
  pieces[piece].push(place, Buffer.from(body));
  // The last byte ends the function.
  body.fill(0, 0, body.length - 1);
}

mkdirSync(folder, { recursive: true });
for (const [name, parts] of Object.entries({ core: [core], ...pieces })) writeFileSync(join(folder, `${name}.bin`), gzipSync(Buffer.concat(parts)));
