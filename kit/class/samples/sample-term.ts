// The rest of the made-up class's term: the assignment that is marked by hand, half marked, and the term's sheet.
import path from "node:path";
import { loadRubric } from "../../../grader";
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import { readDownload } from "../download/students";
import { ResultsFolder } from "../store/results-folder";
import type { ClassPages } from "../pages";
import { runClass } from "../run-class";
import { sampleAssignments, writeSampleClass } from "./sample-class";
import type { ClassOptions } from "../settings/class-settings";
import { openClass } from "../open-class";
import { addSampleMarks } from "./sample-marks";
import { writeTerm } from "../term/write-term";

/**
 * @param first the results of the first assignment, inside which the rest goes
 * @returns what to try next, if the course has such an assignment
 */
export async function addSampleTerm(
  { course, jobs }: ClassOptions,
  first: string,
  scratch: string,
  size: number,
  pages: ClassPages,
): Promise<string | undefined> {
  const later = sampleAssignments(course).slice(1);
  const assignment = later.findLast((each) => Object.keys(loadRubric(each).byHand).length > 0);
  if (!assignment) return undefined;
  const folder = path.join(first, assignment.name);
  const handIns = path.join(scratch, assignment.name);
  writeSampleClass(course, handIns, size, assignment);
  const download = await readDownload(handIns, scratch, folder);
  const results = new ResultsFolder(folder, false);
  results.own();
  await runClass(download, results, { course, jobs }, pages);
  addSampleMarks(await openClass(course, folder));
  await runClass(download, results, { course, jobs }, pages);
  await writeTerm(course, [first, folder], first, pages);
  return [
    `The class has also handed in ${assignment.title}, which is partly marked: ${forUser(results.path("index.html"))}.`,
    `Go on marking with: ${commandLine("mark", forUser(folder))}`,
    `The term's page is ${forUser(path.join(first, "term.html"))}.`,
  ].join("\n");
}
