// Brings a class's sheets and pages up to date with its marks, with no download.
import fs from "node:fs";
import type { Course } from "../../../grader/course/course";
import { forUser } from "../../../grader/node/paths";
import { defaultJobs } from "../../../grader/node/pool";
import { print } from "../../common/output";
import { ResultsFolder } from "../class/results-folder";
import { runClass } from "../class/run-class";
import { exitStatus, runSummary } from "../class/run-summary";
import { readClass } from "../class/stored-records";

/** @returns the exit status */
export async function writeResults(course: Course, folder: string): Promise<number> {
  const results = new ResultsFolder(folder, false);
  results.own();
  const { file, column } = readClass(new ResultsFolder(folder, true))?.gradebook ?? {};
  const isGone = file !== undefined && !fs.existsSync(file);
  const notices = isGone ? [`The gradebook ${forUser(file)} is no longer there.`] : [];
  const download = { format: "", uploads: [], strays: [], isAnonymous: false, notices };
  const gradebook = isGone ? {} : { gradebook: file, column };
  const run = await runClass(download, results, { course, jobs: defaultJobs(), ...gradebook });
  print(runSummary(run, results));
  return exitStatus(run);
}
