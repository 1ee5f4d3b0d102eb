import path from "node:path";
import { isHiddenSpec, loadAssignments, specFiles, testFiles } from "../../grader";
import type { Course } from "../../grader";

/** A file of checks or of ordinary tests. */
export interface TestFile {
  assignment: string;
  /** Its whole path. */
  file: string;
  /** What the grader calls it. */
  name: string;
}

/** Those that a student has. An instructor's jest sees no more, so that the two agree. */
export function visibleTests(course: Course): TestFile[] {
  return loadAssignments(course).flatMap((assignment) => {
    const { folder } = assignment;
    const checks = specFiles(assignment).map((file) => file.slice(folder.length + 1));
    return [...checks, ...testFiles(assignment)]
      .filter((name) => !isHiddenSpec(name))
      .map((name) => ({ assignment: assignment.name, file: path.resolve(folder, name), name }));
  });
}
