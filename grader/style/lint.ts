import type ts from "typescript";
import { shortened } from "../base/words";
import { pathInProgram } from "../compile/program";
import type { Source } from "../compile/sources";
import type { Assignment } from "../course/assignment";
import type { StyleFinding } from "../result";
import { adviceFor } from "./advice";
import { styleRules } from "./config";
import type { StyleRules } from "./config";
import { eslintWith } from "./eslint";

export interface Lint {
  findings: StyleFinding[];
  /** Files whose syntax is too broken to judge. */
  unreadable: { file: string; reason: string }[];
}

type LintProgram = (program: ts.Program, sources: Source[]) => Lint;

const MAX_FINDINGS_PER_RULE = 20;
const linters = new Map<string, LintProgram>();

function createLinter(rules: StyleRules): LintProgram {
  const lintFile = eslintWith(rules);
  return (program, sources) => {
    const lint: Lint = { findings: [], unreadable: [] };
    for (const { name: file, text } of sources.filter(({ isGiven }) => !isGiven)) {
      const all = lintFile(program, pathInProgram(file), text);
      // At line 0 a rule says that it cannot work, as without "strict". Its findings would be guesses.
      const unfit = all.flatMap(({ ruleId, line }) => (ruleId && !line ? ruleId : []));
      const messages = all.filter(({ ruleId }) => !unfit.includes(ruleId ?? ""));
      const failure = messages.find(({ fatal, line }) => fatal || !line);
      if (failure) lint.unreadable.push({ file, reason: failure.message });
      const found = new Map<string, number[]>();
      for (const { ruleId: rule, line, endLine, column, endColumn = 0, message } of messages) {
        const lines = found.get(rule ?? "") ?? [];
        // One slip often shows several times in a line.
        if (rule === null || lines.includes(line) || lines.length >= MAX_FINDINGS_PER_RULE)
          continue;
        found.set(rule, [...lines, line]);
        lint.findings.push({
          file,
          line,
          columns: endLine === line ? [column - 1, endColumn - 1] : undefined,
          rule,
          category: rules.categoryOf[rule],
          message: shortened(adviceFor(rule, message), 400),
        });
      }
    }
    return lint;
  };
}

export function linterFor(assignment: Assignment): LintProgram {
  const rules = styleRules(assignment);
  const key = JSON.stringify(rules);
  const linter = linters.get(key) ?? createLinter(rules);
  linters.set(key, linter);
  return linter;
}
