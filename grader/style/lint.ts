import path from "node:path";
import { parseForESLint } from "@typescript-eslint/parser";
import type { Linter as LinterTypes } from "eslint";
import { Linter } from "eslint/universal";
import type ts from "typescript";
import { shortened } from "../base/words";
import { pathInProgram, PROGRAM_ROOT } from "../compile/program";
import type { Source } from "../compile/sources";
import type { StyleFinding } from "../result";
import { adviceFor } from "./advice";
import { courseRules } from "./config";

export interface Lint {
  findings: StyleFinding[];
  /** Files whose syntax is too broken to judge. */
  unreadable: { file: string; reason: string }[];
}

type LintProgram = (program: ts.Program, sources: Source[]) => Lint;

const MAX_FINDINGS_PER_RULE = 20;
const linters = new Map<string, LintProgram>();

function createLinter(assignment: string): LintProgram {
  const { rules, plugins, categoryOf } = courseRules(assignment);
  const linter = new Linter({ cwd: PROGRAM_ROOT });
  let current: { program: ts.Program; filePath: string };
  const config: LinterTypes.Config[] = [
    {
      files: ["**/*.ts"],
      rules,
      plugins,
      linterOptions: { noInlineConfig: true, reportUnusedDisableDirectives: "off" },
      languageOptions: {
        parser: {
          parseForESLint: (text: string, options: object) =>
            parseForESLint(text, {
              ...options,
              filePath: current.filePath,
              programs: [current.program],
              tsconfigRootDir: path.resolve(PROGRAM_ROOT),
              jsDocParsingMode: "none",
            }),
        },
      },
    },
  ];
  return (program, sources) => {
    const lint: Lint = { findings: [], unreadable: [] };
    for (const { name: file, text } of sources.filter(({ isGiven }) => !isGiven)) {
      current = { program, filePath: pathInProgram(file) };
      const messages = linter.verify(text, config, current.filePath);
      const failure = messages.find(({ fatal, line }) => fatal || !line);
      if (failure) lint.unreadable.push({ file, reason: failure.message });
      const found = new Map<string, number[]>();
      for (const { ruleId: rule, line, message } of messages) {
        const lines = found.get(rule ?? "") ?? [];
        // One slip often shows several times in a line.
        if (rule === null || lines.includes(line) || lines.length >= MAX_FINDINGS_PER_RULE)
          continue;
        found.set(rule, [...lines, line]);
        lint.findings.push({
          file,
          line,
          rule,
          category: categoryOf[rule],
          message: shortened(adviceFor(rule, message), 400),
        });
      }
    }
    return lint;
  };
}

/** Lints the compiler's own program, so that nothing is parsed twice and type-aware rules work. */
export function linterFor(assignment: string): LintProgram {
  const linter = linters.get(assignment) ?? createLinter(assignment);
  linters.set(assignment, linter);
  return linter;
}
