// A file of tests under another name, or in another folder, would count for nothing.
import { pathOf, readText } from "../base/files";
import { listed } from "../base/words";
import { specFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { host } from "../host";

const DECLARES_A_TEST = /^\s*(x?describe|x?it|x?test|suite)(\.\w+)*\s*\(\s*["'`[]/m;

/**
 * The files of a spec that declare tests, and are not among those that run.
 * @param run the test files and all that they import, as paths in the assignment's folder
 */
function unrunTests(assignment: Assignment, run: string[]): string[] {
  const { folder } = assignment;
  const checks = specFiles(assignment);
  return host()
    .files.filesUnder(folder)
    .filter((file) => /^(?!\.|.*(\/\.|node_modules\/)).*\.[cm]?[jt]sx?$/.test(file))
    .filter((file) => !run.includes(file) && !checks.includes(pathOf(folder, file)))
    .filter((file) => DECLARES_A_TEST.test(readText(pathOf(folder, file))));
}

export function assertAllTestsRun(assignment: Assignment, run: string[]): void {
  const { name } = assignment;
  const unrun = unrunTests(assignment, run).map((file) => `spec/${name}/${file}`);
  if (unrun.length === 0) return;
  throw new Error(
    `The tests in ${listed(unrun)} would never run. Name each file spec/${name}/*.test.ts, or *.hidden.test.ts, or move it out of the spec.`,
  );
}
