// All that knows ESLint and its plugins is here. test/grader/style.test.ts fails on an upgrade that breaks it.
import stylistic from "@stylistic/eslint-plugin";
import typeScriptRules from "@typescript-eslint/eslint-plugin/use-at-your-own-risk/rules";
import { parseForESLint } from "@typescript-eslint/parser";
import type { ESLint, Linter as LinterTypes } from "eslint";
import { Linter } from "eslint/universal";
import type ts from "typescript";
import { host } from "../host";
import type { StyleRules } from "./config";
import { rules as ownRules } from "./plugin";

export type LintMessage = LinterTypes.LintMessage;

/** @param file its path in the program */
export type LintFile = (program: ts.Program, file: string, text: string) => LintMessage[];

const NAMING = "naming-convention";

/** The naming rule's schema takes a tenth of a second to compile, so it is used only on a course's own settings. */
function pluginsFor(unchanged: string[]): Record<string, ESLint.Plugin> {
  const naming = typeScriptRules[NAMING];
  const schema = unchanged.includes(`@typescript-eslint/${NAMING}`) ? false : naming.meta.schema;
  const namingRule = { value: { ...naming, meta: { ...naming.meta, schema } } };
  return {
    "bullseye": { rules: ownRules },
    "@stylistic": { rules: stylistic.rules },
    // A copy would load every rule.
    "@typescript-eslint": {
      rules: Object.create(typeScriptRules, { [NAMING]: namingRule }) as object,
    },
  } as unknown as Record<string, ESLint.Plugin>;
}

/** A file, by its path in the compiler's program. */
export interface Parsed {
  program: ts.Program;
  file: string;
}

/** Lints the compiler's own program, so that nothing is parsed twice and type-aware rules work. */
export function configFor(
  { rules, unchanged, languageOptions }: StyleRules,
  current: () => Parsed,
): LinterTypes.Config {
  const { rootFolder } = host();
  const parser = {
    meta: { name: "bullseye" },
    parseForESLint: (text: string, options: object): unknown =>
      parseForESLint(text, {
        ...options,
        filePath: current().file,
        programs: [current().program],
        // The parser wants this one with the system's own slash.
        tsconfigRootDir: rootFolder.replace(":/", ":\\"),
        jsDocParsingMode: "none",
      }),
  };
  return {
    files: ["**/*.{ts,mts,cts,js,mjs,cjs}"],
    rules,
    plugins: pluginsFor(unchanged),
    linterOptions: { noInlineConfig: true, reportUnusedDisableDirectives: "off" },
    languageOptions: { ...languageOptions, parser },
  } as LinterTypes.Config;
}

export function eslintWith(rules: StyleRules): LintFile {
  const linter = new Linter({ cwd: host().rootFolder });
  let current: Parsed;
  const configs = [configFor(rules, () => current)];
  return (program, file, text) => {
    current = { program, file };
    return linter.verify(text, configs, file);
  };
}
