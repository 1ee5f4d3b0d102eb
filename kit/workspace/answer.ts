import fs from "node:fs";
import { loadAssignment, solutionFolder } from "../../grader";
import { fromUser } from "../../grader/node";
import { currentCourse, workFolder } from "../common/current-course";

/** The meaning of --from. The students' edition has no solutions, so there the default is their own work. */
export function answerLocation(assignment: string, from: string | undefined): string {
  if (from !== undefined) return fromUser(from);
  const solution = solutionFolder(loadAssignment(currentCourse(), assignment));
  return fs.existsSync(solution) ? solution : workFolder(assignment);
}
