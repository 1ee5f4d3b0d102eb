import * as v from "valibot";
import { counted, oneLine } from "../../../grader/base";
import type { Course } from "../../../grader";
import { forUser } from "../../../grader/node";
import { who } from "../../lms/people";
import { ResultsFolder } from "../store/results-folder";
import { sheetForExcel } from "../../lms/csv";
import { readResults } from "./assignment-results";
import type { AssignmentResults } from "./assignment-results";
import type { ClassPages } from "../pages";
import { termOf } from "./term";
import type { Term } from "./term";

/** It holds the sheet's hash, which shows whether someone has edited the sheet. */
const RECORD_FILE = ".term.json";
const recordSchema = v.object({
  formatVersion: v.number(),
  sheets: v.record(v.string(), v.string()),
});

function termSheet({ assignments, rows }: Term): string {
  return sheetForExcel([
    [
      "id",
      "name",
      ...assignments.map(({ name }) => name),
      "so_far_percent",
      "term_percent",
      "falling_behind",
    ],
    ...rows.map(({ id, name, grades, soFar, total, behind }) => [
      oneLine(id),
      oneLine(name),
      ...grades,
      soFar,
      total,
      behind.join(" "),
    ]),
  ]);
}

/** @returns what to tell the instructor */
export async function writeTerm(
  course: Course,
  folders: string[],
  out: string,
  pages: Pick<ClassPages, "term">,
): Promise<string> {
  const given: AssignmentResults[] = [];
  for (const folder of folders) given.push(await readResults(course, folder));
  const term = termOf(course, given);
  const written = new ResultsFolder(out, false);
  const record = written.read(RECORD_FILE, (data) => v.is(recordSchema, data)) ?? {
    formatVersion: 1,
    sheets: {},
  };
  written.writeSheet("term.csv", termSheet(term), record.sheets);
  written.writePage("term.html", pages.term(term, out));
  written.write(RECORD_FILE, JSON.stringify(record));

  const behind = term.rows.filter((row) => row.behind.length > 0);
  const settled = term.rows.filter(({ total }) => total !== null);
  return [
    `${counted(term.rows.length, "student")} in ${counted(given.length, "assignment")}; ${settled.length} have a grade for the term.`,
    ...(settled.length < term.rows.length
      ? ["The others have work that is not graded yet, or are excused from all of it."]
      : []),
    ...term.notices,
    ...written.notices,
    ...(behind.length > 0 ? ["", "Falling behind:"] : []),
    ...behind.map((row) => `  ${who(row)}: ${row.behind.join(" ")}`),
    "",
    `Open ${forUser(written.path("term.html"))}. The grades are in ${forUser(written.path("term.csv"))}.`,
  ]
    .map(oneLine)
    .join("\n");
}
