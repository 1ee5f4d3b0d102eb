// Which gradebook a run uses. Later runs use a copy of the last one, so that every file for the LMS stays up to date.
import fs from "node:fs";
import { InputError } from "../../../grader/base";
import { forUser, readBytes } from "../../../grader/node";
import type { Gradebook } from "../../lms/lms";
import { readGradebook } from "../../lms/systems";
import { hashOf } from "../store/hashes";
import type { ClassRecord } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";

export const GRADEBOOK_COPY = ".copies/gradebook.csv";
export const FILLED_GRADEBOOK = "gradebook-filled.csv";

interface Choice {
  gradebook?: Gradebook;
  /** The file that was read. */
  gradebookFile?: string;
  /** What later runs remember of it. */
  lastGradebook?: ClassRecord["gradebook"];
  notices: string[];
}

function choice(gradebook: Gradebook, gradebookFile: string, file: string): Choice {
  const { sheet, target, lms } = gradebook;
  const column = sheet.rows[sheet.headerRow][target].trim();
  return {
    gradebook,
    gradebookFile,
    lastGradebook: { file, column, system: lms.title },
    notices: [],
  };
}

/** The last run's column holds for a new download of the same sheet. */
function fresh(file: string, title: string, column?: string, lastColumn?: string): Choice {
  try {
    return choice(readGradebook(file, { title, column: column ?? lastColumn }), file, file);
  } catch (error) {
    if (column !== undefined || lastColumn === undefined) throw error;
    return choice(readGradebook(file, { title }), file, file);
  }
}

function kept(
  last: NonNullable<ClassRecord["gradebook"]>,
  results: ResultsFolder,
  title: string,
  column: string | undefined,
): Choice {
  // Earlier releases kept no copy, but their filled sheet had every row.
  const places = [results.path(GRADEBOOK_COPY), last.file, results.path(FILLED_GRADEBOOK)];
  const file = places.find((place) => fs.existsSync(place)) ?? last.file;
  try {
    const gradebook = readGradebook(file, { title, column: column ?? last.column });
    const hasChanged = fs.existsSync(last.file) && !readBytes(last.file).equals(readBytes(file));
    const notice = `${forUser(last.file)} has changed since class read it. The earlier one is used until you give it to --gradebook again.`;
    return { ...choice(gradebook, file, last.file), notices: hasChanged ? [notice] : [] };
  } catch (error) {
    if (!(error instanceof InputError) || column !== undefined) throw error;
    return { lastGradebook: last, notices: [`The last gradebook is not used. ${error.message}`] };
  }
}

export function chosenGradebook(
  { gradebook: file, column }: { gradebook?: string; column?: string },
  before: ClassRecord | undefined,
  results: ResultsFolder,
  title: string,
): Choice {
  const last = before?.gradebook;
  // Our own file lacks everyone who is excused, locked or not ready, so it cannot stand for the LMS's.
  const isOurs = file && hashOf(readBytes(file)) === before?.sheets[FILLED_GRADEBOOK];
  if (file && !(isOurs && last)) return fresh(file, title, column, last?.column);
  if (last && file !== "") {
    const chosen = kept(last, results, title, column);
    if (isOurs)
      chosen.notices.push(
        `${forUser(file)} is the sheet that class filled, so the last one from ${last.system} is used in its place.`,
      );
    return chosen;
  }
  return {
    notices: column === undefined ? [] : ["--column is not used, since no --gradebook is given."],
  };
}

/** A time that is passed over would make a late student on time, or take an extension away. */
export function assertTimesAreRead({ students, sheet }: Gradebook): void {
  const student = students.find(({ unreadTime }) => unreadTime);
  if (student)
    throw new InputError(
      `${sheet.file}, row ${student.row + 1}: the time "${student.unreadTime}" cannot be read, and the late policy needs it. Download the sheet with your language set to English, and do not save it from a spreadsheet.`,
    );
}
