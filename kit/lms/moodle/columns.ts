// Which column of a worksheet is which. In English the headers say, and in other languages the order and the cells do.
import { InputError } from "../../../grader/base";
import { bodyOf, isFilled, tidy } from "../csv";
import type { Sheet } from "../csv";
import { moodleTime } from "./times";

/** Each is -1 where the sheet has none. */
export interface Columns {
  identifier: number;
  name: number;
  /** Such as the email address. The one that is likeliest to last comes first. */
  ids: number[];
  status: number;
  due: number;
  /** Those that may name a group. */
  groups: number[];
  grade: number;
  maximum: number;
  workflow: number;
  canBeChanged: number;
  handedIn: number;
  comments: number;
}

export function isEnglish({ column }: Sheet): boolean {
  return column("identifier") >= 0 && column("grade") >= 0;
}

function refuseScale({ file }: Sheet, hedge: string = ""): never {
  throw new InputError(
    `${file} is graded on a scale, which takes no numbers${hedge}. In Moodle, set the assignment's grade type to Point, and download the worksheet again.`,
  );
}

function byHeaders(sheet: Sheet): Columns {
  const { column } = sheet;
  if (column("scale") >= 0) refuseScale(sheet);
  const present = (...names: string[]): number[] =>
    names.map((name) => column(name)).filter((index) => index >= 0);
  return {
    identifier: column("identifier"),
    name: column("full name"),
    ids: present("email address", "username", "id number"),
    status: column("status"),
    due: column("due date"),
    groups: present("group"),
    grade: column("grade"),
    maximum: column("maximum grade"),
    workflow: column("marking workflow state"),
    canBeChanged: column("grade can be changed"),
    handedIn: column("last modified (submission)"),
    comments: column("feedback comments"),
  };
}

function byOrder(sheet: Sheet, wanted: string | undefined): Columns {
  const header = sheet.rows[sheet.headerRow];
  const body = bodyOf(sheet);
  const all = [...header.keys()];
  const cellsOf = (column: number): string[] => body.map(({ cells }) => cells[column] ?? "");
  const isMaximum = (column: number): boolean =>
    new Set(cellsOf(column)).size === 1 && /^\d[\d.,\s]*$/.test(cellsOf(column)[0]);
  // The maximum follows the grade, and is the last column that has one number all the way down.
  const grade =
    wanted === undefined ? all.findLastIndex(isMaximum) - 1 : sheet.column(tidy(wanted));
  if (grade < 1 || !isMaximum(grade + 1))
    refuseScale(sheet, wanted === undefined ? "" : `, or "${wanted}" is not its column of grades`);
  const [before, after] = [all.slice(1, grade), all.slice(grade + 2)];
  const status =
    before.find((column) => cellsOf(column).some((cell) => /\s-(\s|$)/.test(cell))) ?? -1;
  const isTime = (cell: string): boolean => cell === "-" || /\d{4}.*\d[:.h]\s?\d\d/.test(cell);
  const times = after.filter((column) => cellsOf(column).every(isTime));
  const handedIn = times.length > 1 ? times[0] : -1;
  // Between the maximum and the first time stand the workflow's state, if there is one, and "Grade can be changed".
  const states = after.filter((column) => column < (times.at(0) ?? 0));
  const feedback = after.filter((column) => column > (times.at(-1) ?? Infinity));
  // The due date stands between the opening and the cut-off.
  const hasDates = status >= 0 && status + 3 < grade && cellsOf(status + 2).some(moodleTime);
  const name = status === 1 ? -1 : 1;
  const ids = before.filter((column) => column !== name && column < status);
  const hasAddresses = (column: number): number => Number(cellsOf(column).join().includes("@"));
  return {
    ...{ identifier: 0, name, status, grade, handedIn },
    ids: ids.sort((a, b) => hasAddresses(b) - hasAddresses(a)),
    due: hasDates ? status + 2 : -1,
    groups: before
      .filter((column) => column > Math.max(1, status + (hasDates ? 3 : 0)))
      .filter((column) => cellsOf(column).some(isFilled)),
    maximum: grade + 1,
    workflow: states.length > 1 ? states[0] : -1,
    canBeChanged: states.at(-1) ?? -1,
    comments: feedback.length === 1 ? feedback[0] : -1,
  };
}

/** @param wanted the value of --column */
export function columnsOf(sheet: Sheet, wanted: string | undefined): Columns {
  return isEnglish(sheet) ? byHeaders(sheet) : byOrder(sheet, wanted);
}
