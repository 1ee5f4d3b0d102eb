// Brings a class's sheets and pages up to date with its marks, with no download.
import type { Course } from "../../../grader";
import { defaultJobs } from "../../../grader/node";
import { print } from "../../common/output";
import { ResultsFolder } from "../../class/results-folder";
import { runClass } from "../../class/run-class";
import { exitStatus, runSummary } from "../../class/run-summary";

/** @returns the exit status */
export async function writeResults(course: Course, folder: string): Promise<number> {
  const results = new ResultsFolder(folder, false);
  results.own();
  const download = { format: "", uploads: [], strays: [], isAnonymous: false, notices: [] };
  const run = await runClass(download, results, { course, jobs: defaultJobs() });
  print(runSummary(run, results));
  return exitStatus(run);
}
