import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["src/**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["tools/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
