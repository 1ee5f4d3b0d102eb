// The files that students get their own copies of in work/.
import { pathOf } from "../../grader/base";
import type { Course } from "../../grader";
import { filesOfProject } from "../../grader";

/** Each file's place in work/, and its original. */
export function originals({ folder, lessons }: Course): Map<string, string> {
  const inFolder = (name: string, files: string[]): [string, string][] =>
    files.map((file) => [file, pathOf(folder, name, file)]);
  const starters = filesOfProject(pathOf(folder, "starter"));
  return new Map([...inFolder("starter", starters), ...inFolder("notebooks", lessons)]);
}
