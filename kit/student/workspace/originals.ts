// The files that students get their own copies of in work/.
import path from "node:path";
import { filesUnder } from "../../../grader/node/paths";
import { currentCourse } from "../../common/current-course";

/** Each file's place in work/, and its original. */
export function originals(): Map<string, string> {
  const { folder, lessons } = currentCourse();
  const inFolder = (name: string, files: string[]): [string, string][] =>
    files.map((file) => [file, path.join(folder, name, file)]);
  const starters = filesUnder(path.join(folder, "starter"));
  return new Map([...inFolder("starter", starters), ...inFolder("notebooks", lessons)]);
}
