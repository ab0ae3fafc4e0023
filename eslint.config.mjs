// Each TypeScript file is checked with the types of the nearest tsconfig.json.
import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config({ ignores: ["build/"] }, js.configs.recommended, {
  files: ["**/*.ts"],
  extends: [ts.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
});
