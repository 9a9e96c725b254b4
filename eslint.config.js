import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/", "run/", "**/target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Players' names must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["js/src/**"], languageOptions: { globals: { process: "readonly", WXWebAssembly: "readonly" } } },
  { files: ["benches/**", "tests/javascript/**"], languageOptions: { globals: globals.node } },
];
