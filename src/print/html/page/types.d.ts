// What puzzle.rs hands to the script. A cell is its index in reading order. Marks are one character a
// cell, as in a solution, with a space for an open cell.

export interface Data {
  /** The side of a cell in the drawings. */
  cell: number;
  /** SVG elements. */
  drawings: string[];
  /** The drawings of one mark: one, or one for each of the 81 settings of its neighbours. */
  tables: number[][];
  puzzles: Puzzle[];
}

export interface Puzzle {
  name: string;
  title: string | null;
  author: string | null;
  tier: string | null;
  score: string | null;
  verdict: "unique" | "several" | "none" | "undecided";
  rules: string[];
  /** The puzzle in the text form. */
  text: string;
  width: number;
  height: number;
  /** Left, top, right and bottom of the whole picture, in cells. */
  bounds: [number, number, number, number];
  /** The drawings under and over the marks. */
  layers: [number, number];
  /** A table for each symbol and each cell. */
  tables: number[][];
  /** Row, column and text of all that is printed. */
  labels: [number, number, string][];
  symbols: string;
  /** The marks that the puzzle itself gives. */
  start: string;
  /** The marks that every solution has, as far as they are known. */
  sure: string;
  steps: Step[];
}

export interface Step {
  rule: string;
  text: string;
  sets: [number, string][];
  /** Rows and columns, which may lie outside the grid. */
  clues: [number, number][];
  cells: number[];
  /** The links of a what-if. */
  chain?: Step[];
}

/** A player's marks, and the candidates noted in each cell. */
export interface Position {
  marks: string[];
  notes: string[];
}

/** What to light up on the board. */
export interface Lights {
  clues?: [number, number][];
  cause?: number[];
  effect?: number[];
  supposed?: number[];
  wrong?: number[];
}
