// Brings a class's sheets and pages up to date with its marks, with no download.
import type { Course } from "../../../grader";
import { defaultJobs } from "../../../grader/node";
import { print } from "../../common/output";
import { ResultsFolder } from "../store/results-folder";
import type { ClassPages } from "../pages";
import { runClass } from "../run-class";
import { exitStatus, runSummary } from "./run-summary";

/** @returns the exit status */
export async function updateOutputs(
  course: Course,
  folder: string,
  pages: ClassPages,
): Promise<number> {
  const results = new ResultsFolder(folder, false);
  results.own();
  const download = { format: "", uploads: [], strays: [], isAnonymous: false, notices: [] };
  const run = await runClass(download, results, { course, jobs: defaultJobs() }, pages);
  print(runSummary(run, results));
  return exitStatus(run);
}
