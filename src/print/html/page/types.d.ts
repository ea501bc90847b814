// What the library hands to the script. A cell is its index in reading order. Marks are one character a
// cell, as in a solution, with a space for an open cell.

export interface Data {
  /** The side of a cell in the drawings. */
  cell: number;
  /** SVG elements. */
  drawings: string[];
  /** The drawings of one mark: one, or one for each of the 81 settings of its neighbours. */
  tables: number[][];
  /** The player's words, by key. */
  words: Record<string, string>;
  puzzles: Puzzle[];
  /** Small puzzles whose solves teach the rules. */
  examples: Puzzle[];
}

export interface Puzzle {
  /** Names the reader's work on it in the browser's storage. */
  key: string;
  title: string;
  /** Its size, tier and the like, as they are shown. */
  facts: string[];
  /** What is wrong with it, unless it has just one solution. */
  warnings: string[];
  /** The cells and clues that the warnings speak of. */
  doubtful: Place[];
  isUnique: boolean;
  rules: string[];
  /** The puzzle in the text form. */
  text: string;
  /** Its place among the examples, if the page has one for it. */
  example: number | null;
  width: number;
  height: number;
  /** Left, top, right and bottom of the whole picture, in cells. */
  bounds: [number, number, number, number];
  /** The drawings under and over the marks. */
  layers: [number, number];
  /** A table for each symbol and each cell. */
  tables: number[][];
  /** The margin within a cell that pencil marks must leave, in cells. */
  inset: number;
  /** Row, column and text of all that is printed. */
  labels: [number, number, string][];
  /** Left, top, right, bottom and text of each clue or ship that can be ticked off. */
  ticks: [number, number, number, number, string][];
  symbols: string;
  /** The marks that the puzzle itself gives. */
  start: string;
  /** The marks that every solution has, as far as they are known. */
  sure: string;
  restrictions: Restriction[];
  /** The solve, with routine steps told singly. */
  steps: Step[];
  /** The solve as it is numbered: where each step ends in `steps`, and its text if it joins several. */
  groups: [number, string | null][];
}

/** A row and a column, which may lie outside the grid. */
export type Place = [number, number];
export type Mark = [number, string];

/** A printed rule that a few marks can be seen to break. */
export type Restriction =
  | { distinct: number[] }
  | { most: number; marks: Mark[] }
  | { sum: number; cells: number[] }
  | { oneOf: number[][]; cells: number[] }
  | { rising: number[] }
  | { seen: number; cells: number[] }
  | { runs: number[]; cells: number[] }
  | { blocks: number; cell: number };

/** What a step or a case adds to what is known. */
export interface Change {
  sets: Mark[];
  removes: Mark[];
  /** Arrows, crosses and the like: a cell, and the bits that are new in it. */
  signs: [number, number][];
}

export interface Step extends Change {
  /** Left out of a reader's page. */
  rule?: string;
  text: string;
  size: number;
  after: number[];
  clues: Place[];
  cells: number[];
  cases: Case[];
  /** The links of a what-if. */
  chain: Step[];
}

export interface Case extends Change {
  /** What it supposes, and then what follows. */
  texts: string[];
  fails: string | null;
}

/** A player's marks, and the candidates noted in each cell. */
export interface Position {
  marks: string[];
  notes: string[];
}

/** All that the board can show in its cells. */
export interface Scene extends Position {
  /** The notes that are being struck. */
  crossed?: string[];
  signs?: number[];
}

/** What a solve knows at some point. */
export interface Known {
  marks: string[];
  struck: string[];
  signs: number[];
}

/** What to light up on the board. */
export interface Lights {
  clues?: Place[];
  cause?: number[];
  effect?: number[];
  supposed?: number[];
  wrong?: number[];
  conflict?: number[];
}

/** One picture of an argument, with its words. */
export interface Frame {
  step: Step;
  /** For a case or a link: its name, such as "Case 2 of 3", and its sentences. */
  part?: { name: string; texts: string[]; fails?: string | null };
  scene: Scene;
  lights: Lights;
}

/** A cell, and its mark and notes before and after a move. */
export type Edit = [number, string, string, string, string];

/** A reader's work on one puzzle, as it is stored. */
export interface Work {
  position: Position;
  past: Edit[][];
  future: Edit[][];
  ticked: number[];
}
