// Brings a class's sheets and pages up to date with its marks, with no download.
import type { Course } from "../../../grader";
import { defaultJobs } from "../../../grader/node";
import { print } from "../../common/output";
import { ResultsFolder } from "../store/results-folder";
import type { ClassPages } from "../pages";
import { runClass } from "../run-class";
import type { ClassRun } from "../run-class";
import { exitStatus, runSummary } from "./run-summary";

/** @param results which this process owns */
export function rewriteOutputs(
  course: Course,
  results: ResultsFolder,
  pages: ClassPages,
): Promise<ClassRun> {
  const download = { format: "", uploads: [], strays: [], isAnonymous: false, notices: [] };
  return runClass(download, results, { course, jobs: defaultJobs() }, pages);
}

/** @returns the exit status */
export async function updateOutputs(
  course: Course,
  folder: string,
  pages: ClassPages,
): Promise<number> {
  const results = new ResultsFolder(folder, false);
  results.own();
  const run = await rewriteOutputs(course, results, pages);
  print(runSummary(run, results));
  return exitStatus(run);
}
