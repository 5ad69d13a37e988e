// ESLint's rules for the player and its tests. Paths are from the top of the repository.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  {
    files: ["templates/player/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: { TextEncoder: "readonly" } },
    rules: {
      strict: ["error", "global"],
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  // Only page/ may touch the browser.
  { files: ["templates/player/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/player/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/player/browser/*.js"], languageOptions: { globals: globals.browser } },
];
