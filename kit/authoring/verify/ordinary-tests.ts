// Ordinary tests were not written for this kit, so less is a flaw in them, and more is a note.
import { counted, listed } from "../../../grader/base";
import type { Assignment, Graded, TestSuite } from "../../../grader";
import { HIDDEN_STEP, stopsAtCompiling } from "../../../grader";
import { flawsAsRight, flawsAsSolution } from "./expectations";

const MOST_NAMED = 5;

function some(titles: string[]): string {
  const quoted = titles.slice(0, MOST_NAMED).map((title) => `"${title}"`);
  return listed(titles.length > MOST_NAMED ? [...quoted, "more"] : quoted);
}

/** @param notes is added to, now and as the results come */
export function expectedOfTests(
  { style, countSkipped, countXit }: Assignment,
  { skipped, unskipped, emptyFiles, steps }: TestSuite,
  notes: string[],
): Record<"ofSolution" | "ofStarter", (result: Graded) => string[]> {
  if (skipped.length > 0)
    notes.push(
      `Skipped, and so not counted: ${counted(skipped.length, "test")}, ${some(skipped)}. To count them, put "countSkipped": true in assignment.json.`,
    );
  if (unskipped.count > 0 && countSkipped === undefined && !countXit)
    notes.push(
      `Counted although skipped, as students seem meant to unskip them: ${counted(unskipped.count, "test")}. To leave them out, put "countSkipped": false in assignment.json.`,
    );
  if (emptyFiles.length > 0) notes.push(`There is no test in ${listed(emptyFiles, "or")}.`);
  if (steps.some(({ id }) => id === HIDDEN_STEP.id))
    notes.push(
      `Some hidden tests share no describe with a visible one. They make up the step "${HIDDEN_STEP.title}", of which students get no warning.`,
    );
  return {
    ofSolution(result): string[] {
      const { score, maxScore } = result.style;
      if (style === undefined && score < maxScore)
        notes.push(
          `The solution gets ${score} of ${maxScore} for style. Tidy it, or choose "style" in assignment.json.`,
        );
      const isStopped = result.checks.some(({ isOverLimit }) => isOverLimit);
      if (result.compileErrorsAreFree && result.compileErrors.length > 0)
        notes.push(`The solution has a type error. ${result.compileErrors[0].original}`);
      const advice = isStopped
        ? ['if it really needs that much work or memory, raise "limits" in assignment.json.']
        : [];
      return [...(style === undefined ? flawsAsRight : flawsAsSolution)(result), ...advice];
    },
    ofStarter({ checks, compileErrors, compileErrorsAreFree }): string[] {
      const passed = checks.filter(({ status }) => status === "passed").map(({ title }) => title);
      if (passed.length === checks.length) return ["it passes every test"];
      if (passed.length > 0)
        notes.push(
          `The starter already passes ${some(passed)}. Students get those points without any work.`,
        );
      if (!stopsAtCompiling({ compileErrors, compileErrorsAreFree })) return [];
      return [`it does not compile. ${compileErrors[0].original}`];
    },
  };
}
