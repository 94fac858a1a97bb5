import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["service/page/cards.js"] }, // to be linted once it is rewritten
  js.configs.recommended,
  // Newer syntax would not run in the oldest browsers that docs/page.md names.
  { languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  {
    files: ["service/page/docs.js"],
    languageOptions: { globals: { SwaggerUIBundle: "readonly" } },
  },
  { files: ["service/page/worker.js"], languageOptions: { globals: globals.serviceworker } },
];
