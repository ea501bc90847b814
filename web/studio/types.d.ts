import type { Catalog, Genre } from "./hapax/index.js";

/** A genre as `web/samples.js` describes it. */
export interface ShownGenre extends Genre {
  picture: string;
  /** The side of its usual grid, and the sides that are offered. */
  usual: number;
  sides: number[];
  options: (Genre["options"][number] & { picture?: string })[];
}

export interface ShownCatalog extends Catalog {
  genres: ShownGenre[];
}

/** The fields of a form that are filled in, by name. A checked box is "true". */
export type Values = Record<string, string>;

/** The records of an earlier book. */
export interface Volume {
  name: string;
  jsonl: string;
  count: number;
}

/** All that it takes to show a book again. */
export interface SavedBook {
  order: string;
  jsonl: string;
  avoided: string[];
}
