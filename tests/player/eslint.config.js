// ESLint's rules for the player, the window and their tests. Paths are from the top of the repository.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  {
    files: ["templates/player/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: { TextEncoder: "readonly" } },
    rules: { strict: ["error", "global"] },
  },
  {
    files: ["templates/**/*.js"],
    rules: {
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["templates/window/**/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  // Of the player, only page/ may touch the browser.
  { files: ["templates/player/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/player/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/player/{browser,window}/*.js"], languageOptions: { globals: globals.browser } },
];
