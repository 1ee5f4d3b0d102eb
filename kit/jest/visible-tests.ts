import fs from "node:fs";
import path from "node:path";
import { isHiddenSpec, loadAssignments, specFiles, testFiles } from "../../grader";
import type { Course } from "../../grader";
import { workFolderOf } from "../common/current-course";

/** A file of checks or of ordinary tests. */
export interface TestFile {
  assignment: string;
  /** Its whole path. Of a starter's test it is the student's copy, which their editor has open. */
  file: string;
  /** What the grader calls it. */
  name: string;
}

/** Those that a student has. An instructor's jest sees no more, so that the two agree. */
export function visibleTests(course: Course): TestFile[] {
  return loadAssignments(course).flatMap((assignment) => {
    const { folder: spec } = assignment;
    const work = path.join(workFolderOf(course.folder), assignment.name);
    const starter = path.join(course.folder, "starter", assignment.name);
    const fileOf = (name: string): string => {
      const holder = [spec, work].find((folder) => fs.existsSync(path.join(folder, name)));
      return path.resolve(holder ?? starter, name);
    };
    const checks = specFiles(assignment).map((file) => file.slice(spec.length + 1));
    return [...checks, ...testFiles(assignment), ...assignment.studentTests]
      .filter((name) => !isHiddenSpec(name))
      .map((name) => ({ assignment: assignment.name, file: fileOf(name), name }));
  });
}
