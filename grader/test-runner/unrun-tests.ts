// A file of tests under another name, or in another folder, would count for nothing.
import { pathOf, readText } from "../base/files";
import { specFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { declaresTests } from "../course/project/file-kinds";
import { host } from "../host";
import { obstacleText } from "./obstacles";
import type { ProjectObstacle } from "./obstacles";

/**
 * The files of a spec that declare tests, and are not among those that run.
 * @param run the test files and all that they import, as paths in the assignment's folder
 */
export function unrunTestsOfSpec(assignment: Assignment, run: string[]): ProjectObstacle[] {
  const { name, folder } = assignment;
  const checks = specFiles(assignment);
  return host()
    .files.filesUnder(folder)
    .filter((file) => /^(?!\.|.*(\/\.|node_modules\/)).*\.[cm]?[jt]sx?$/.test(file))
    .filter((file) => !run.includes(file) && !checks.includes(pathOf(folder, file)))
    .filter((file) => declaresTests(readText(pathOf(folder, file))))
    .map((file) => ({
      file: `spec/${name}/${file}`,
      kind: "feature",
      reason:
        "its tests would never run. End its name in .test.ts or .hidden.test.ts, or move it out of the spec",
      isInTests: true,
    }));
}

export function assertAllTestsRun(assignment: Assignment, run: string[]): void {
  const unrun = unrunTestsOfSpec(assignment, run);
  if (unrun.length > 0) throw new Error(unrun.map(obstacleText).join(" "));
}
