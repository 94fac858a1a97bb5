import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["service/page/built/"] },
  js.configs.recommended,
  // Newer syntax would not run in the oldest browsers that docs/page.md names.
  { languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  {
    rules: {
      "no-nested-ternary": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "AssignmentExpression[left.property.name=/^on[a-z]+$/]",
          message: "Use addEventListener: a property's handler cancels its event by returning false.",
        },
      ],
    },
  },
  {
    files: ["service/page/docs.js"],
    languageOptions: { globals: { SwaggerUIBundle: "readonly" } },
  },
  { files: ["service/page/worker.js"], languageOptions: { globals: globals.serviceworker } },
];
