// Which release may hold the wrong versions that students' tests must catch.
import {
  areForStudents,
  CARRIED_FILE,
  chosenVersions,
  solutionOf,
  versionsFrom,
} from "../../grader";
import type { Assignment, StoredVersions } from "../../grader";
import { jsonFile } from "./file-map";
import type { FileMap } from "./file-map";

type Receiver = "students" | "autograder";

/** Students get them only where the code is given anyway, since each is nearly the solution. */
export function versionsToCarry(
  assignment: Assignment,
  receiver: Receiver,
): StoredVersions | undefined {
  const chosen = assignment.studentTests.length > 0 ? chosenVersions(assignment) : undefined;
  if (!chosen) return undefined;
  const solution = solutionOf(assignment.course, assignment.name);
  const versions = versionsFrom(assignment, solution, chosen);
  if (receiver === "autograder") return { ...chosen, secret: versions.right };
  return areForStudents(assignment, versions) ? chosen : undefined;
}

export function addWrongVersions(
  edition: FileMap,
  assignments: Assignment[],
  receiver: Receiver,
): void {
  for (const assignment of assignments) {
    const carried = versionsToCarry(assignment, receiver);
    if (carried) edition.set(`spec/${assignment.name}/${CARRIED_FILE}`, jsonFile(carried));
  }
}
