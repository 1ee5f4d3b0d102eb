// "bullseye-kit/eslint": what a course's eslint.config.js holds. docs/tools.md describes it.
// ESLint runs the grader's rules on the grader's view of a file, and keeps the findings that the grader would.
import type { Linter } from "eslint";
import { loadAssignments, loadCourse, loadRubric } from "../../grader";
import type { Assignment } from "../../grader";
import { analysis, pathInProgram } from "../../grader/compile";
import {
  configFor,
  findingsIn,
  findingsThatCount,
  programOf,
  sourcesOf,
  styleRules,
} from "../../grader/style";
import type { LintMessage, Parsed } from "../../grader/style";
import { answerAround } from "./answer";
import type { Answer } from "./answer";
import { withFixesFor } from "./fixes";

const ANSWER_FOLDERS = ["work", "solution"];

function answersOf(assignment: Assignment, parent: string): Linter.Config {
  const rules = styleRules(assignment);
  const folder = `${parent}/${assignment.name}`;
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
  const config = configFor({ ...rules, unchanged: [] }, parsed);
  return {
    ...config,
    name: `bullseye/${folder}`,
    files: [`${folder}/**/*.{ts,mts,cts,js,mjs,cjs}`],
    processor,
  };
}

/** @param folder the one with course.json */
export function createConfig(folder: string): Linter.Config[] {
  // ESLint finds a project's own configuration by itself, beside its files.
  const assignments = loadAssignments(loadCourse(folder)).filter(
    ({ style }) => style !== "project",
  );
  const answers = assignments.flatMap((assignment) =>
    ANSWER_FOLDERS.map((parent) => answersOf(assignment, parent)),
  );
  return [{ ignores: ["**/.bullseye/", "**/.ipynb_checkpoints/"] }, ...answers];
}
