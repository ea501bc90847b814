// Every genre in Chromium, and what need be tried in only one browser.

import { SAMPLES, testHints, testPlay, testSize } from "./genres.js";

for (const sample of SAMPLES) {
  testSize(sample);
  testPlay(sample, "chromium");
  testHints(sample);
}
