import js from "@eslint/js";
import globals from "globals";
import literalWords from "./literal-words.js";

const TOO_NEW = ["StaticBlock", "Literal[regex.pattern=/\\(\\?<[=!]/]"];

export default [
  { ignores: ["static/vendor/"] },
  js.configs.recommended,
  {
    files: ["static/**/*.js"],
    // The syntax that every browser in browsers.json reads. compat.js checks APIs and styles.
    languageOptions: { ecmaVersion: 2022, sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-restricted-syntax": ["error", ...TOO_NEW.map((selector) => ({ selector, message: "Safari 15 cannot read this." }))],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["static/*/*.js"],
    ignores: ["static/console/**", "static/door/**"],
    plugins: { onsale: { rules: { "literal-words": literalWords } } },
    rules: { "onsale/literal-words": "error" },
  },
  { files: ["static/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["static/offline-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["api-types.js", "compat.js"], languageOptions: { globals: globals.node } },
];
