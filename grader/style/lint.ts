import type ts from "typescript";
import { shortened } from "../base/words";
import { pathInProgram } from "../compile/program";
import type { Source } from "../compile/sources";
import type { Assignment } from "../course/assignment";
import { isCode } from "../course/project/file-kinds";
import type { StyleFinding } from "../result";
import { adviceFor } from "./advice";
import { rulesByFile } from "./config";
import type { StyleRules } from "./config";
import { eslintWith } from "./eslint";
import type { LintFile, LintMessage } from "./eslint";

export interface Lint {
  findings: StyleFinding[];
  /** Files whose syntax is too broken to judge. */
  unreadable: { file: string; reason: string }[];
}

type LintProgram = (program: ts.Program, sources: Source[]) => Lint;

const MAX_FINDINGS_PER_RULE = 20;
const linters = new Map<string, LintFile>();

/** What counts of ESLint's messages on one file, in words for a beginner. */
export function findingsIn(file: string, all: LintMessage[], rules: StyleRules): Lint {
  // At line 0 a rule says that it cannot work, as without "strict". Its findings would be guesses.
  const unfit = all.flatMap(({ ruleId, line }) => (ruleId && !line ? ruleId : []));
  const messages = all.filter(({ ruleId }) => !unfit.includes(ruleId ?? ""));
  const failure = messages.find(({ fatal, line }) => fatal || !line);
  const findings: StyleFinding[] = [];
  const found = new Map<string, number[]>();
  for (const { ruleId: rule, line, endLine, column, endColumn = 0, message } of messages) {
    const lines = found.get(rule ?? "") ?? [];
    // One slip often shows several times in a line.
    if (rule === null || lines.includes(line) || lines.length >= MAX_FINDINGS_PER_RULE) continue;
    found.set(rule, [...lines, line]);
    findings.push({
      file,
      line,
      columns: endLine === line ? [column - 1, endColumn - 1] : undefined,
      rule,
      category: rules.categoryOf[rule],
      message: shortened(adviceFor(rule, message), 400),
    });
  }
  return { findings, unreadable: failure ? [{ file, reason: failure.message }] : [] };
}

export function eslintFor(rules: StyleRules): LintFile {
  const key = JSON.stringify(rules);
  const linter = linters.get(key) ?? eslintWith(rules);
  linters.set(key, linter);
  return linter;
}

export function linterFor(assignment: Assignment): LintProgram {
  const rulesOf = rulesByFile(assignment);
  return (program, sources) => {
    const lints = sources
      .filter(({ name, isGiven }) => !isGiven && isCode(name))
      .map(({ name, text }) => {
        const rules = rulesOf(name);
        return findingsIn(name, eslintFor(rules)(program, pathInProgram(name), text), rules);
      });
    return {
      findings: lints.flatMap(({ findings }) => findings),
      unreadable: lints.flatMap(({ unreadable }) => unreadable),
    };
  };
}
