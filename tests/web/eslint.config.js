import js from "@eslint/js";
import globals from "globals";

const shared = ["hunchFiles", "hunchInbox", "hunchLanguage", "hunchLoading", "hunchPage", "hunchSharing", "keepForOffline", "QrReader"];
const page = Object.fromEntries(shared.map((name) => [name, "readonly"]));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...page } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  { files: ["assets/web/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/web/*.js"], languageOptions: { globals: globals.node } },
];
