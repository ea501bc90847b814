import { createRequire } from "node:module";
import shared from "../page/eslint.config.js";

const globals = createRequire(import.meta.resolve("../page/package.json"))("globals");

export default [
  ...shared,
  { files: ["web/*/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/*.js"], languageOptions: { globals: globals.node } },
];
