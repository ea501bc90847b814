// The package for Node, whose `fetch` reads no files.

import { readFile } from "node:fs/promises";
import { readWith } from "./load.js";

readWith(readFile);

export * from "./index.js";
