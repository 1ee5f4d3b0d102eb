// Keeps the wrong versions for students' tests current, so that they follow the solution.
import path from "node:path";
import { CHOSEN_FILE, chosenVersions, isEdition } from "../../grader";
import type { Assignment } from "../../grader";
import { forUser, Grader, writeWhole } from "../../grader/node";
import { jsonFile } from "./file-map";
import { remark } from "./output";

/**
 * @param shared a grader to use, and to leave open
 * @throws InputError if there is nothing sound to choose
 */
export async function renewWrongVersions(assignment: Assignment, shared?: Grader): Promise<void> {
  const { studentTests, course, name, folder } = assignment;
  if (studentTests.length === 0 || isEdition(course) || chosenVersions(assignment)) return;
  remark(`Choosing the wrong versions of ${name}...`);
  // Only this needs the compiler, which is slow to load.
  const { chooseVersions } = await import("../authoring/wrong-versions/choose");
  const grader = shared ?? new Grader();
  const chosen = await chooseVersions(assignment, grader).finally(() => shared ?? grader.close());
  const file = path.join(folder, CHOSEN_FILE);
  writeWhole(file, jsonFile(chosen));
  remark(`Wrote ${forUser(file)}. Keep it with the course.`);
}
