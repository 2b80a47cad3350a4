import js from "@eslint/js";
import globals from "globals";

const studio = "cmd/deckpress/internal/studio";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(property => ({ property, message: "Users' text must stay text." }))],
    },
  },
  { files: [".ci/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: [`${studio}/**/web/**/*.js`], languageOptions: { globals: globals.browser } },
  { files: [`${studio}/browser/worker/*.js`], languageOptions: { globals: { ...globals.worker, Go: "readonly" } } },
];
