// The package's types as its users meet them. This file is type-checked, and never run.

import { book, check, generate, grade, render, type PuzzleRecord } from "../../web/package/index.js";

const records: PuzzleRecord[] = await generate({ genre: "sudoku", size: 9, tier: "hard", count: 3, seed: 7, killer: true });
export const text: string = await grade(records, { format: "text", without: ["x-wing"] });
export const svg: string = (await render(records[0], { width: "60mm" }))[0].data;
export const png: Uint8Array = (await render(records, { format: "png" }))[0].data;
export const pdf: Uint8Array = (await book({ title: "Winter", puzzles: [{ genre: "zen", count: 4 }] }, { avoid: records })).pdf();
export const correct: boolean | null | undefined = (await check(records[0], { answer: records[0].solution }))[0].correct;

// @ts-expect-error There is no such tier.
await generate({ genre: "sudoku", tier: "tricky" });
// @ts-expect-error Without a format, it gives records.
export const wrong: string = await grade(records);
