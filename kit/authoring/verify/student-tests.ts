// What `verify` says of an assignment in which students write tests.
import { counted, listed } from "../../../grader/base";
import {
  areForStudents,
  CHOSEN_FILE,
  chosenVersions,
  requiredFiles,
  solutionOf,
  specFiles,
  testFiles,
  versionsFrom,
} from "../../../grader";
import type { Assignment, Graded } from "../../../grader";
import type { Grader } from "../../../grader/node";
import { renewWrongVersions } from "../../common/renew-wrong-versions";
import { flawsAsRight, flawsAsSolution } from "./expectations";

/** Chooses them if need be. @returns notes for the instructor */
export async function aboutWrongVersions(
  assignment: Assignment,
  grader: Grader,
): Promise<string[]> {
  const { course, name, studentTests } = assignment;
  await renewWrongVersions(assignment, grader);
  const chosen = studentTests.length > 0 ? chosenVersions(assignment) : undefined;
  if (!chosen) return [];
  const versions = versionsFrom(assignment, solutionOf(course, name), chosen);
  const reach = areForStudents(assignment, versions)
    ? "The code is given, so students' editions hold them too."
    : `Students' editions do not hold them, and run the tests only on ${versions.isSecret ? "the student's own" : "the given"} code.`;
  const isOnlyTests = specFiles(assignment).length + testFiles(assignment).length === 0;
  const ungraded = requiredFiles(assignment).filter(
    (file) => isOnlyTests && !studentTests.includes(file),
  );
  return [
    `Students' tests must catch ${counted(versions.wrong.length, "wrong version")}, which spec/${name}/${CHOSEN_FILE} lists. ${reach}`,
    ...(ungraded.length > 0
      ? [
          `No test of the course judges a student's own ${listed(ungraded, "or")}. To grade that too, add ordinary tests to spec/${name}/.`,
        ]
      : []),
  ];
}

/**
 * For an assignment that is graded by the student's tests alone.
 * @param notes is added to, as the results come
 */
export function expectedOfStudentTests(
  assignment: Assignment,
  notes: string[],
): Record<"ofSolution" | "ofStarter", (result: Graded) => string[]> | undefined {
  if (assignment.studentTests.length === 0 || specFiles(assignment).length > 0) return undefined;
  return {
    ofSolution: assignment.style === undefined ? flawsAsRight : flawsAsSolution,
    ofStarter({ studentTests }): string[] {
      const { caught = 0, wrongVersions } = studentTests ?? {};
      if (caught === wrongVersions) return ["its tests already catch every wrong version"];
      if (caught > 0)
        notes.push(`The starter's tests already catch ${counted(caught, "wrong version")}.`);
      return [];
    },
  };
}
