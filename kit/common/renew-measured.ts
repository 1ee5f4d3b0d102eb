// Keeps spec/NAME/measured.json current, so that limits and given files follow the solution.
import path from "node:path";
import { InputError } from "../../grader/base";
import type { Assignment, SourceFile } from "../../grader";
import { failingSolutionText, fingerprintOf, MEASURED_FILE, solutionOf } from "../../grader";
import { forUser, Grader, writeWhole } from "../../grader/node";
import { jsonFile } from "./file-map";
import { remark } from "./output";
import { renewProjectRules } from "./renew-project-rules";
import { renewWrongVersions } from "./renew-wrong-versions";
import { testsOf } from "./tests-of";

export interface Renewal {
  /** With the solution's figures. */
  assignment: Assignment;
  /** Set if the solution does not pass. Nothing is written then. */
  trouble?: string;
}

/**
 * @param shared a grader to use, and to leave open
 * @throws if the checks cannot be run
 */
export async function renewMeasured(
  assignment: Assignment,
  solution: SourceFile[] = solutionOf(assignment.course, assignment.name),
  shared?: Grader,
): Promise<Renewal> {
  await renewProjectRules(assignment);
  if (solution.length > 0) await renewWrongVersions(assignment, shared);
  if (solution.length === 0 || fingerprintOf(assignment, solution) === assignment.measured?.of)
    return { assignment };
  remark(`Measuring the solution of ${assignment.name}...`);
  const grader = shared ?? new Grader();
  const { measured, failed } = await grader
    .measure(assignment, solution)
    .finally(() => shared ?? grader.close());
  const renewed = { ...assignment, measured, givenFiles: measured.givenFiles };
  if (failed.length > 0)
    return { assignment: renewed, trouble: failingSolutionText(assignment, failed) };
  const file = path.join(assignment.folder, MEASURED_FILE);
  writeWhole(file, jsonFile(measured));
  remark(`Wrote ${forUser(file)}. Keep it with the course.`);
  return { assignment: renewed };
}

/** With no solution to run, listing the tests still shows whether they can run here. */
async function provenToRun(assignment: Assignment): Promise<Renewal> {
  const solution = solutionOf(assignment.course, assignment.name);
  if (solution.length === 0) await testsOf(assignment);
  // Students' own tests cannot be graded without a solution, and this says so.
  await renewWrongVersions(assignment);
  return renewMeasured(assignment, solution);
}

/** An edition has no solution, so it could not tell a test's fault from a student's. */
export async function renewForRelease(assignments: Assignment[]): Promise<void> {
  for (const assignment of assignments) {
    const { trouble } = await provenToRun(assignment).catch((error: Error) => ({
      trouble: error.message,
    }));
    if (trouble) throw new InputError(`Nothing was released. ${trouble}`);
  }
}

/** A solution that fails, or checks that cannot run, show as an error beside each student whom they would cost. */
export async function measuredForClass(
  assignment: Assignment,
  mayWrite: boolean,
): Promise<Assignment> {
  const renewal = mayWrite ? await renewMeasured(assignment).catch(() => undefined) : undefined;
  if (renewal?.trouble) remark(renewal.trouble);
  return renewal && !renewal.trouble ? renewal.assignment : assignment;
}
