// Every option has the name of the command's flag, written "large-print" or largePrint.

export type Tier = "easy" | "medium" | "hard" | "expert" | "fiendish";
/** A row and a column, from 0. Outside the grid, one is -1 or just past the last. */
export type Place = [row: number, column: number];
export type Mark = [row: number, column: number, symbol: string];

export interface Step {
  rule: string;
  text: string;
  sets: Mark[];
  removes: Mark[];
  size: number;
  /** The earlier steps that this one rests on. */
  after: number[];
  clues: Place[];
  cells: Place[];
  cases?: { text: string; sets: Mark[]; removes: Mark[]; chain?: Step[]; fails: string | null }[];
  chain?: Step[];
}

export interface NamedClue {
  clue: string;
  at: Place;
}

export interface Breach {
  rule: string;
  text: string;
  at: Place[];
}

/** Why a puzzle is not unique. */
export interface Diagnosis {
  /** Two of its solutions, and where they differ. */
  solutions?: [string[], string[]];
  differ?: Place[];
  /** The clues that would make it unique, and the puzzle with them. */
  add?: NamedClue[];
  mended?: PuzzleRecord;
  /** Why it has no solution, and the clues that cannot all hold. */
  reason?: string;
  clash?: NamedClue[];
  /** What is wrong with the solution that came with it. */
  breach?: Breach;
}

/** One puzzle, as `schema/record.json` describes it. Fields of your own are carried along. */
export interface PuzzleRecord {
  genre: string;
  width: number;
  height: number;
  /** The clues, in the genre's own form. */
  puzzle: Record<string, unknown>;
  /** The same for turned and mirrored forms of one puzzle. */
  id?: string;
  /** The count up to the limit; null where the search gave up. */
  solutions?: number | null;
  solution?: string[];
  tier?: Tier | "unrated";
  score?: number;
  /** How often the solve used each rule. */
  rules?: Record<string, number>;
  url?: string;
  title?: string | null;
  author?: string | null;
  /** With these, `generate` makes the puzzle again. */
  seed?: number | string;
  place?: number | string;
  order?: Record<string, string>;
  steps?: Step[];
  hint?: Place;
  diagnosis?: Diagnosis;
  redundant?: (NamedClue & { tier?: string })[];
  answer?: string[];
  /** Null where the check gave up. */
  correct?: boolean | null;
  breach?: Breach;
  /** Where it stands in a book. */
  book?: { number: number; page: number; "answer-page"?: number; chapter: number; replaced?: PuzzleRecord[] };
  [field: string]: unknown;
}

/** What is in a file, never its path. A `File` lends its name to messages. */
export type Contents = string | Uint8Array | ArrayBuffer | Blob;
/** Records, or anything that the command reads: links, game ids, typed grids, JSON lines. */
export type Source = Contents | PuzzleRecord | (Contents | PuzzleRecord | PuzzleRecord[])[];

export class HapaxError extends Error {
  /** Bad input, an order that cannot be filled, or a puzzle that had to be unique and is not. */
  kind: "input" | "unfilled" | "unproved";
  /** The line of the input, from 1. */
  line?: number;
  /** What `generate` had made before it ran dry. */
  records: PuzzleRecord[];
}

export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

export interface Watched {
  onProgress?: (progress: Progress) => void;
}

/** With a `format`, a function gives the text that the command prints. Without one it gives records. */
export type Output<Format> = Format extends string ? string : PuzzleRecord[];

export interface GenerateOptions extends Watched {
  genre: string;
  /** `9`, or `"12x8"`. */
  size?: number | string;
  tier?: Tier;
  /** A range such as `"42..48"`. */
  score?: string;
  needs?: string;
  rules?: Contents;
  /** A setter's sketch; for a nonogram, a PNG or a drawing. */
  from?: Contents | PuzzleRecord;
  count?: number;
  /** Drawn if it is left out. Each record holds it. */
  seed?: number | bigint | string;
  place?: number | string;
  /** In text, show each solution. */
  answers?: boolean;
  /** Hears of each record as soon as it is made. */
  onRecord?: (record: PuzzleRecord) => void;
  /** The genre's own options, which `catalog` lists. */
  [option: string]: unknown;
}

export interface InputOptions extends Watched {
  /** Read typed text that has no heading as this genre. */
  genre?: string;
  "input-format"?: "jsonl" | "text" | "url" | "line" | "saved";
  inputFormat?: InputOptions["input-format"];
  /** Hears of each puzzle that cannot be used, and the others go on. Without it, the first is thrown. */
  onError?: (error: HapaxError) => void;
}

export interface SearchOptions extends InputOptions {
  /** Give up on a puzzle after about this many steps of search. */
  budget?: number;
}

export interface RuleOptions extends SearchOptions {
  rules?: Contents | Contents[];
  without?: string | string[];
}

/** A reader's grid, as typed or as rows. By default it is the record's `answer`. */
export type Answer = Contents | string[];

export interface HouseOptions {
  language?: string;
  style?: Contents;
  words?: Contents;
  font?: Contents | Contents[];
}

export interface RenderOptions extends SearchOptions, HouseOptions {
  /** In millimetres, or with a unit. */
  cell?: number | string;
  width?: number | string;
  dpi?: number;
  first?: number;
  only?: "puzzles" | "answers";
  captions?: boolean;
  instructions?: boolean;
  panel?: string;
  previous?: Source;
  [option: string]: unknown;
}

/** A file that `render` would write. */
export interface Picture<Data = string | Uint8Array> {
  name: string;
  /** Bytes for PNG and PDF, and text for all else. */
  data: Data;
}

/** A book's order, with the keys that it has in TOML. */
export interface Order {
  puzzles: { genre?: string; count?: number; heading?: string; [key: string]: unknown }[];
  [key: string]: unknown;
}

export interface BookOptions extends Watched, HouseOptions {
  title?: string;
  author?: string;
  page?: string;
  pages?: number;
  preset?: "kdp" | "ingramspark";
  seed?: number | bigint | string;
  answers?: "back" | "apart" | "none";
  /** The records of earlier volumes. */
  avoid?: Source;
  withhold?: number | number[];
  replace?: number | number[];
  /** Plain pages, without a title page, contents or rules. */
  sheet?: boolean;
  /** The files that the order names, by those names. */
  files?: Record<string, Source>;
  [option: string]: unknown;
}

export interface Book {
  readonly pageCount: number;
  /** What its editor should be told. */
  readonly notes: string[];
  /** They hold the whole book: `book(records)` makes it again, with any replacements. */
  readonly records: PuzzleRecord[];
  /** The order as TOML for the command, if it was given as an object. */
  readonly order?: string;
  /** The records as the command's file. */
  jsonl(): string;
  pdf(): Uint8Array;
  cover(): Uint8Array;
  /** The PDF of the answers, if `answers` is `apart`. */
  answers(): Uint8Array | undefined;
  /** Pages side by side, as a PNG. They count from 1. */
  preview(pages: number | number[], dpi?: number): Uint8Array;
  coverPreview(dpi?: number): Uint8Array;
  /** Puts a like puzzle at this number, and gives the pages that change. */
  replace(number: number): number[];
  /** Gives its memory back now, and not when it is collected. */
  free(): void;
}

export interface Genre {
  name: string;
  title: string;
  /** `value` is what the help calls the value, or null for a switch. */
  options: { name: string; value: string | null; help: string }[];
  /** Whether `from` may be a picture. */
  fromPictures: boolean;
}

export interface Catalog {
  genres: Genre[];
  languages: { code: string; name: string }[];
}

/** Makes puzzles, each proved unique and of exactly the ordered tier. */
export function generate<Format extends "text" | "jsonl" | "line" | undefined = undefined>(
  options: GenerateOptions & { format?: Format },
): Promise<Output<Format>>;

/** Counts each puzzle's solutions, up to `limit`, and gives one. */
export function solve<Format extends "text" | "jsonl" | "line" | undefined = undefined>(
  puzzles: Source,
  options?: SearchOptions & { limit?: number; format?: Format },
): Promise<Output<Format>>;

/** Gives each puzzle its `tier` and `score`, or else a `diagnosis`. */
export function grade<Format extends "text" | "jsonl" | "line" | undefined = undefined>(
  puzzles: Source,
  options?: RuleOptions & { redundant?: boolean; format?: Format },
): Promise<Output<Format>>;

/** Gives each puzzle its `steps`. With `hint`, they lead from the `answer` so far to one more cell. */
export function explain<Format extends "text" | "jsonl" | "html" | undefined = undefined>(
  puzzles: Source,
  options?: RuleOptions & { hint?: boolean; answer?: Answer; format?: Format },
): Promise<Output<Format>>;

/** Says whether an answer is `correct`, and if not, gives the `breach`. */
export function check<Format extends "text" | "jsonl" | undefined = undefined>(
  puzzles: Source,
  options?: InputOptions & { answer?: Answer; format?: Format },
): Promise<Output<Format>>;

/** Draws each puzzle and its answer, by default in SVG. `html` gives a page on which to play. */
export function render<Format extends "svg" | "png" | "pdf" | "html" = "svg">(
  puzzles: Source,
  options?: RenderOptions & { format?: Format },
): Promise<Picture<Format extends "png" | "pdf" ? Uint8Array : string>[]>;

/** Makes a book from an order, from puzzles, from a book's records, or else from the built-in order. */
export function book(source?: Order | Source, options?: BookOptions): Promise<Book>;

/** The genres with their options, and the languages. */
export function catalog(): Promise<Catalog>;

/** Loads the WebAssembly now, or from another place. The first call of any function does so otherwise. */
export function init(module?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void>;
