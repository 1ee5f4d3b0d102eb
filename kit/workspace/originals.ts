// The files that students get their own copies of in work/.
import { pathOf } from "../../grader/base";
import type { Course } from "../../grader";
import { filesOfProject } from "../../grader";
import { filesUsedBy } from "./lesson-files";

/** By their places in work/. */
export function starterFiles({ folder }: Course): string[] {
  return filesOfProject(pathOf(folder, "starter"));
}

/** Each file's place in work/, and its original. */
export function originals(course: Course): Map<string, string> {
  const { folder, lessons } = course;
  const inFolder = (name: string, files: string[]): [string, string][] =>
    files.map((file) => [file, pathOf(folder, name, file)]);
  const starters = starterFiles(course);
  const used = filesUsedBy(course, lessons).filter((file) => !starters.includes(file));
  return new Map([
    ...inFolder("starter", starters),
    ...inFolder("notebooks", [...used, ...lessons]),
  ]);
}
