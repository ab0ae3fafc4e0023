// Each TypeScript file is checked with the types of the nearest tsconfig.json.
import css from "@eslint/css";
import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["build/"] },
  { files: ["**/*.{js,mjs,ts}"], extends: [js.configs.recommended] },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["**/*.css"], language: "css/css", extends: [css.configs.recommended] },
  // Their colours come from style.css.
  { files: ["**/{games,views,timing,phone}.css"], rules: { "css/no-invalid-properties": ["error", { allowUnknownVariables: true }] } },
);
