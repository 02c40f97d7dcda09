import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["www/**"], languageOptions: { sourceType: "script", globals: { ...globals.browser, labDownload: "readonly", labLanguage: "readonly" } } },
  // These run in Node and hand functions to the page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
