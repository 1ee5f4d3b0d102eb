// "bullseye-kit/eslint": what a course's eslint.config.js holds. docs/tools.md describes it.
// ESLint runs the grader's rules on the grader's view of a file, and keeps the findings that the grader would.
import fs from "node:fs";
import path from "node:path";
import type { Linter } from "eslint";
import { loadAssignments, loadCourse, loadRubric, PROJECT_RULES_FILE } from "../../grader";
import type { Assignment } from "../../grader";
import { analysis, pathInProgram } from "../../grader/compile";
import {
  configFor,
  findingsIn,
  findingsThatCount,
  loadProjectRules,
  programOf,
  rulesByFile,
  sourcesOf,
} from "../../grader/style";
import type { LintMessage, Parsed, StyleRules } from "../../grader/style";
import { answerAround, placeIn } from "./answer";
import type { Answer } from "./answer";
import { withFixesFor } from "./fixes";

const ANSWER_FOLDERS = ["work", "solution"];
const CODE = "**/*.{ts,mts,cts,js,mjs,cjs}";

function blockFor(assignment: Assignment, folder: string, rules: StyleRules): Linter.Config {
  // ESLint is done with one file before it begins the next.
  let answer: Answer | undefined;
  const parsed = (): Parsed => {
    const { handIn, name } = answer as Answer;
    return { program: programOf(handIn), file: pathInProgram(name) };
  };
  const processor: Linter.Processor = {
    meta: { name: "bullseye" },
    supportsAutofix: true,
    preprocess(text, file): string[] {
      const isJudged = loadRubric(assignment).style.points > 0;
      answer = isJudged ? answerAround(assignment, folder, file, text) : undefined;
      const source = answer && sourcesOf(answer.handIn).find(({ name }) => name === answer?.name);
      return source && !source.isGiven ? [source.text] : [];
    },
    postprocess([messages = []]): LintMessage[] {
      if (!answer || messages.length === 0) return [];
      const { handIn, name } = answer;
      const { members } = analysis.translate(handIn);
      const findings = findingsThatCount(handIn, members, findingsIn(name, messages, rules));
      const counted = findings.map(({ rule, line, message }) => ({
        ...(messages.find((each) => each.ruleId === rule && each.line === line) as LintMessage),
        message,
      }));
      return withFixesFor(answer, [...messages.filter(({ fatal }) => fatal), ...counted]);
    },
  };
  // Here every rule's settings are validated, so that the grader can trust those of the kit.
  return { ...configFor({ ...rules, unchanged: [] }, parsed), processor };
}

/** A block for each set of rules. A project's own configuration may give its files different ones. */
function blocksFor(assignment: Assignment, parent: string): Linter.Config[] {
  const folder = `${parent}/${assignment.name}`;
  const rulesOf = rulesByFile(assignment);
  const keyOf = (name: string): string => JSON.stringify(rulesOf(name));
  const names =
    assignment.style === "project"
      ? loadProjectRules(assignment).groups.map(({ files }) => files[0])
      : [""];
  return names.map((name) => {
    const hasTheseRules = (file: string): boolean =>
      keyOf(placeIn(path.join(assignment.course, folder), file)) === keyOf(name);
    const files = [[`${folder}/${CODE}`, hasTheseRules]] as Linter.Config["files"];
    return { ...blockFor(assignment, folder, rulesOf(name)), name: `bullseye/${folder}`, files };
  });
}

/** @param folder the one with course.json */
export function createConfig(folder: string): Linter.Config[] {
  // `verify` has yet to read the configuration of a new project.
  const isReady = ({ style, folder: spec }: Assignment): boolean =>
    style !== "project" || fs.existsSync(path.join(spec, PROJECT_RULES_FILE));
  const answers = loadAssignments(loadCourse(folder))
    .filter(isReady)
    .flatMap((assignment) => ANSWER_FOLDERS.flatMap((parent) => blocksFor(assignment, parent)));
  return [{ ignores: ["**/.bullseye/", "**/.ipynb_checkpoints/"] }, ...answers];
}
