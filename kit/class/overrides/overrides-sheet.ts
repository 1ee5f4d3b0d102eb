import { host } from "../../../grader";
import { InputError } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import type { Override } from "../../grades/facts";
import { bodyOf, idKey, numberIn, readSheet, sheetForExcel } from "../../lms/csv";
import type { Sheet } from "../../lms/csv";
import { timeIn } from "../../grades/dates";

export interface OverrideRow extends Override {
  id: string;
}

export interface Overrides {
  overrides: OverrideRow[];
  /** What was guessed in the file, or left unused. */
  notices: string[];
}

/** Each column, and the other names that people give it. */
const COLUMNS = [
  ["id", "student id"],
  ["score", "final score"],
  ["adjust", "adjustment"],
  ["due", "extension", "due date", "due time", "new due date", "deadline"],
  ["reason"],
  ["waive", "waived", "waive deduction"],
  ["excuse", "excused", "exempt"],
];

const YES = /^(y(es)?|x|1|true)$/i;
const NO = /^(no?|0|false|)$/i;

export const BLANK_OVERRIDES = sheetForExcel([COLUMNS.map(([name]) => name)]);

function unusedColumns(file: string, { rows, headerRow }: Sheet, used: number[]): string[] {
  return rows[headerRow].flatMap((name, column) => {
    const isFilled = rows.slice(headerRow + 1).some((row) => row[column]?.trim());
    const title =
      name.trim() === ""
        ? `column ${column + 1}, which has no name,`
        : `the column "${name.trim()}"`;
    return isFilled && !used.includes(column)
      ? [
          `${forUser(file)}: ${title} is not used. Only id, score, adjust, due, reason, waive and excuse are.`,
        ]
      : [];
  });
}

function sheetAt(file: string): Sheet {
  return readSheet(
    file,
    (names) => names.includes("reason") && COLUMNS[0].some((name) => names.includes(name)),
    "the columns id and reason",
  );
}

/** Whether someone has written a decision in it, sound or not. */
export function hasRows(file: string): boolean {
  try {
    return bodyOf(sheetAt(file)).some(({ cells }) => cells.filter(Boolean).length > 1);
  } catch {
    // It may hold anything, unless it is empty.
    return Boolean(host().files.sizeOf(file));
  }
}

/** @param zone the zone of the extensions' times */
export function readOverrides(file: string, zone: string, maxScore: number): Overrides {
  const sheet = sheetAt(file);
  const { rows, headerRow, column } = sheet;
  const columns = COLUMNS.map(
    (names) => names.map((name) => column(name)).find((index) => index >= 0) ?? -1,
  );
  const notices = [...sheet.notices, ...unusedColumns(file, sheet, columns)];
  const width = rows[headerRow].length;
  const seen = new Map<string, number>();
  const overrides = rows.flatMap((row, index) => {
    const [id, score, adjust, due, reason, waived, excused] = columns.map(
      (at) => row[at]?.trim() ?? "",
    );
    const where = `${forUser(file)}, row ${index + 1}`;
    if (index <= headerRow) return [];
    const [waive, excuse] = [YES.test(waived), YES.test(excused)];
    if ([score, adjust, due, reason, waived, excused].every((cell) => cell === "")) {
      if (id !== "") notices.push(`${where} names ${id} and decides nothing, so it is not used.`);
      return [];
    }
    // A student may have several rows, but only one score, and no row twice.
    const key = JSON.stringify([idKey(id), score === "" && [adjust, due, reason, waive, excuse]]);
    const problems: [boolean, string][] = [
      [
        row.slice(width).some((cell) => cell.trim() !== ""),
        "it has more cells than the header; put quotes around a cell that holds a comma",
      ],
      [id === "", "the id is missing"],
      [
        seen.has(key),
        `${id} is in row ${seen.get(key)} too, with ${score === "" ? "the same decision" : "a score"}; keep one`,
      ],
      [!waive && !NO.test(waived), `waive is "${waived}"; write yes, or nothing`],
      [!excuse && !NO.test(excused), `excuse is "${excused}"; write yes, or nothing`],
      [/^ex(cused)?$/i.test(score), `to excuse ${id}, write yes in a column called excuse`],
      [
        score + adjust + due === "" && !waive && !excuse,
        `it gives ${id} nothing in a column called score, adjust, due, waive or excuse`,
      ],
      [score !== "" && adjust !== "", "it has both a score and an adjust; keep one"],
      [excuse && score + adjust !== "", "it both excuses and gives points; keep one"],
      [reason === "", "the reason is missing. Write one that the student may read"],
    ];
    const problem = problems.find(([isSo]) => isSo);
    if (problem) throw new InputError(`${where}: ${problem[1]}.`);
    seen.set(key, index + 1);
    if (score !== "" && due !== "")
      notices.push(`${where}: the score replaces any late penalty, so the due time is not used.`);
    const points = (cell: string, name: string, least: number): number | undefined => {
      const value = cell === "" ? undefined : numberIn(cell, `${where}, ${name}`);
      if (value !== undefined && (value < least || value > 2 * maxScore))
        throw new InputError(`${where}, ${name}: ${cell} is not from ${least} to ${2 * maxScore}.`);
      return value;
    };
    return [
      {
        id,
        reason,
        waive: waive || undefined,
        excuse: excuse || undefined,
        score: points(score, "score", 0),
        adjust: points(adjust, "adjust", -maxScore),
        due: due === "" ? undefined : timeIn(due, zone, `${where}, due`),
      },
    ];
  });
  return { overrides, notices };
}
