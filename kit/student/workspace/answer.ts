import fs from "node:fs";
import { fromUser, inPackage, workFolder } from "../../../grader/node/paths";

/** The meaning of --from. The students' edition has no solutions, so there the default is their own work. */
export function answerLocation(assignment: string, from: string | undefined): string {
  if (from !== undefined) return fromUser(from);
  const solution = inPackage("solution", assignment);
  return fs.existsSync(solution) ? solution : workFolder(assignment);
}
