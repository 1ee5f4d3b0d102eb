// What `verify` says of a project before any of it is run.
import { listed } from "../../../grader/base";
import { loadProjectRules, obstacleText, testFiles } from "../../../grader";
import type { Assignment, ProjectObstacle, UnrunTest } from "../../../grader";
import { listNotice } from "../../common/list-notice";

const WHY_UNRUN: Record<UnrunTest["because"], string> = {
  "configuration": "Not run, as the runner's configuration passes over them",
  "name": "Not run, though they declare tests; to run one, end its name in .test.js or .test.ts",
  "left-out": 'Not run, as "leaveOut" lists them',
  "students-own": "Not run, as the spec does the grading",
  "solution": "Not run, as they lie in a solution's folder",
};

export function unrunTestNotes({ name, project }: Assignment): string[] {
  return Object.entries(WHY_UNRUN).flatMap(([reason, why]) => {
    const tests = project.unrunTests.filter(({ because }) => because === reason);
    return listNotice(
      why,
      tests.map(({ file }) => `starter/${name}/${file}`),
    );
  });
}

/** One in the answer's code is only a note, since the grade of the solution shows whether a test meets it. */
export function aboutObstacles(
  assignment: Assignment,
  obstacles: ProjectObstacle[],
): Record<"flaws" | "notes", string[]> {
  const { name, project } = assignment;
  const inTests = obstacles.filter(({ isInTests }) => isInTests);
  const canRun = (test: string): boolean =>
    inTests.every(({ file }) => file !== `starter/${name}/${test}`);
  const stopped = project.tests.filter((test) => !canRun(test)).map((test) => JSON.stringify(test));
  const hasOthers = testFiles(assignment).length > stopped.length;
  const advice = `To grade by the other tests, put this in spec/${name}/assignment.json: { "formatVersion": 1, "leaveOut": [${stopped.join(", ")}] }`;
  return {
    flaws: inTests.map(obstacleText),
    notes: [
      ...obstacles.filter(({ isInTests }) => !isInTests).map(obstacleText),
      ...(stopped.length > 0 && hasOthers ? [advice] : []),
    ],
  };
}

export function styleNotes(assignment: Assignment): string[] {
  const { leftOut = [] } = assignment.style === "project" ? loadProjectRules(assignment) : {};
  return leftOut.length > 0
    ? [`These ESLint rules are left out, as the grader lacks their plugins: ${listed(leftOut)}.`]
    : [];
}
