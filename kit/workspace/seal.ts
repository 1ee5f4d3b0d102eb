import { digest } from "../../grader/base";
import { isClutter } from "../../grader";
import type { Folder } from "../../grader/base";

export function archiveOf(assignment: string): string {
  return `hand-in/${assignment}.tgz`;
}

/** A mark of an assignment's files and their archive. It changes if one is edited, added, renamed or deleted. */
export function sealOf(work: Folder, assignment: string): string {
  const names = [...work.pathsUnder(assignment), archiveOf(assignment)].filter(
    (name) => !isClutter(name) && !name.endsWith(".ipynb") && work.kindOf(name) === "file",
  );
  return digest(JSON.stringify(names.map((name) => [name, digest(work.read(name))])));
}
