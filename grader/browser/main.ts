// The whole core, for a worker in a browser.
import { analysis } from "../analysis";
import { runChecks } from "../checks/run-checks";
import { loadAssignment } from "../course/assignment";
import { loadCourse } from "../course/course";
import { grade } from "../grade";
import type { GradeOptions } from "../grade";
import type { Result, SourceFile } from "../result";
import { listTests } from "../tests/list-tests";
import { BROWSER_PLACES } from "./places";

export { htmlReport } from "../report/html";
export { useBrowserHost } from "./host";

export function gradeFiles(
  name: string,
  files: SourceFile[],
  options: GradeOptions,
): Promise<Result> {
  const assignment = loadAssignment(loadCourse(BROWSER_PLACES.course), name);
  return grade({ assignment, files, notes: [] }, options, { ...analysis, listTests, runChecks });
}
