// Every genre in Firefox.

import { SAMPLES, testPlay } from "./genres.js";

for (const sample of SAMPLES) testPlay(sample, "firefox");
