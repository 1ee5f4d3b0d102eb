// Reads the instructor's own Canvas export, Moodle worksheet or Blackboard sheet.
import { InputError } from "../../../../grader/base/errors";
import { counted } from "../../../../grader/base/words";
import { forUser } from "../../../../grader/node/paths";
import { numberIn, readSheet } from "../../../lms/csv";
import type { Sheet } from "../../../lms/csv";
import { chooseColumn } from "../../../lms/column";

export interface Enrolled {
  row: number;
  id: string;
  name: string;
  /** The cells that may name the student's group. */
  groups: string[];
  maximum?: number;
  isLocked: boolean;
  /** Moodle's words for when the hand-in came, and for how it stands. */
  handedIn?: string;
  status?: string;
}

export interface Gradebook {
  system: "Canvas" | "Moodle" | "Blackboard";
  sheet: Sheet;
  /** The column to fill. */
  target: number;
  students: Enrolled[];
  notices: string[];
}

/** Moodle's "Participant 12", in any language. */
const IDENTIFIER = /^\D*\p{L}\D*(\d+)$/u;

const isFilled = (cell: string | undefined): boolean => Boolean(cell?.trim());

function isCanvasHeader(names: string[]): boolean {
  return names.includes("id") && names.some((name) => /^(student|last ?name)$/.test(name));
}

/** Its headers are in the instructor's language, so it may have to be known by its first column. */
function isMoodleHeader(names: string[], below: () => string[][]): boolean {
  if (names.includes("identifier") && names.includes("grade")) return true;
  const rows = names.filter(isFilled).length > 3 ? below().filter((row) => row.some(isFilled)) : [];
  return (
    rows.length > 0 &&
    !IDENTIFIER.test(names[0]) &&
    rows.every(([first]) => IDENTIFIER.test(first.trim()))
  );
}

function maximumIn(file: string, { rows }: Sheet, row: number, column: number): number | undefined {
  const cell = rows[row]?.[column]?.trim() ?? "";
  return cell === "" ? undefined : numberIn(cell, `${forUser(file)}, row ${row + 1}, the maximum`);
}

function canvasStudents(file: string, sheet: Sheet, target: number): Enrolled[] {
  const { rows, headerRow, column } = sheet;
  const pointsRow = rows.findIndex((row) =>
    row.some((cell) => /^\s*points\s+possible\s*$/i.test(cell)),
  );
  const maximum = maximumIn(file, sheet, pointsRow, target);
  return rows.flatMap((cells, row) => {
    const cell = (...names: string[]): string => cells[column(...names)]?.trim() ?? "";
    const name =
      cell("student") ||
      [cell("lastname", "last name"), cell("firstname", "first name")].filter(Boolean).join(", ");
    if (
      row <= headerRow ||
      row === pointsRow ||
      /^id$/i.test(cell("id")) ||
      cell("id") + name === ""
    )
      return [];
    return [
      {
        row,
        name,
        maximum,
        id: cell("id"),
        groups: [],
        isLocked: /^\s*EX\s*$/i.test(cells[target] ?? ""),
      },
    ];
  });
}

function moodleStudents(file: string, sheet: Sheet, target: number): Enrolled[] {
  const { rows, headerRow, column } = sheet;
  const isEnglish = column("identifier") >= 0;
  // In every language the name comes second, unless marking is blind, and the maximum or the scale follows the grade.
  const maximumColumn = isEnglish ? column("maximum grade") : target + 1;
  const body = rows.slice(headerRow + 1);
  const hasScale = isEnglish
    ? column("scale") >= 0
    : body.some((cells) => /\p{L}/u.test(cells[maximumColumn] ?? ""));
  if (hasScale) {
    const hedge = isEnglish ? "" : `, or "${rows[headerRow][target]}" is not its column of grades`;
    throw new InputError(
      `${forUser(file)} is graded on a scale, which takes no numbers${hedge}. In Moodle, set the assignment's grade type to Point, and download the worksheet again.`,
    );
  }
  const hasNames = isEnglish || new Set(body.map((cells) => cells[1])).size > body.length / 2;
  return rows.flatMap((cells, row) => {
    const cell = (index: number): string => cells[index]?.trim() ?? "";
    const identifier = cell(isEnglish ? column("identifier") : 0);
    if (row <= headerRow || !cells.some(isFilled) || /^identifier$/i.test(identifier)) return [];
    return [
      {
        row,
        id: identifier.replace(/^\D+/, ""),
        name: hasNames ? cell(isEnglish ? column("full name") : 1) : "",
        groups: (isEnglish
          ? [cell(column("group"))]
          : cells.slice(hasNames ? 2 : 1, target)
        ).filter(isFilled),
        maximum: maximumIn(file, sheet, row, maximumColumn),
        isLocked: /^no$/i.test(cell(column("grade can be changed"))),
        handedIn: cell(column("last modified (submission)")),
        status: cell(column("status")),
      },
    ];
  });
}

function blackboardStudents(
  _file: string,
  { rows, headerRow, column }: Sheet,
  target: number,
): Enrolled[] {
  const [, total] = /\[Total Pts: \D*(\d+(?:[.,]\d+)?)/i.exec(rows[headerRow][target]) ?? [];
  const maximum = total === undefined ? undefined : Number(total.replace(",", "."));
  return rows.flatMap((cells, row) => {
    const cell = (name: string): string => cells[column(name)]?.trim() ?? "";
    const name = [cell("last name"), cell("first name")].filter(Boolean).join(", ");
    const isLocked = /^\s*exempt/i.test(cells[target] ?? "");
    return row <= headerRow || !cells.some(isFilled)
      ? []
      : [{ row, name, maximum, isLocked, id: cell("username"), groups: [] }];
  });
}

function systemOf({ column }: Sheet): Gradebook["system"] {
  if (column("identifier") >= 0) return "Moodle";
  if (column("username") >= 0 && column("id") < 0) return "Blackboard";
  return column("student", "lastname", "last name") >= 0 ? "Canvas" : "Moodle";
}

const READERS = { Canvas: canvasStudents, Moodle: moodleStudents, Blackboard: blackboardStudents };

export function readGradebook(file: string, title: string, wantedColumn?: string): Gradebook {
  const sheet = readSheet(
    file,
    (names, below) =>
      isCanvasHeader(names) || names.includes("username") || isMoodleHeader(names, below),
    "Canvas's Student and ID, or Moodle's Identifier and Grade, or Blackboard's Username",
  );
  const header = sheet.rows[sheet.headerRow];
  const system = systemOf(sheet);
  const isFixed = system === "Moodle" && sheet.column("grade") >= 0;
  const { index: target, isCertain } = isFixed
    ? { index: sheet.column("grade"), isCertain: true }
    : chooseColumn(file, sheet, title, wantedColumn);
  const all = READERS[system](file, sheet, target);
  const marks = all.filter(({ row }) =>
    isFilled(sheet.rows[row][target]?.replace(/needs grading/i, "")),
  ).length;
  if (!isCertain && marks > 0 && wantedColumn === undefined) {
    throw new InputError(
      `${forUser(file)}: "${header[target]}" is only a guess at the column for ${title}, and it holds ${counted(marks, "mark")}. To replace them, give --column "${header[target]}"; or else name another column.`,
    );
  }
  const notices = [
    ...sheet.notices,
    ...(isFixed && wantedColumn !== undefined && wantedColumn.toLowerCase() !== "grade"
      ? ["--column is not used: a Moodle worksheet has one column of grades."]
      : []),
    ...all
      .filter(({ id }) => id === "")
      .map(
        ({ row, name }) =>
          `${forUser(file)}, row ${row + 1} (${name}) has no id, so it is not filled.`,
      ),
  ];
  return { system, sheet, target, notices, students: all.filter(({ id }) => id !== "") };
}
