// Which column of a gradebook to fill, and what it holds.
import { counted, InputError, listed } from "../../grader/base";
import { bodyOf, numberIn } from "./csv";
import type { Sheet } from "./csv";
import type { ColumnWanted } from "./lms";

interface ColumnRules {
  /** The assignment's title in a header, or undefined for a column that is none. */
  titleIn(header: string): string | undefined;
  /** Whether a row is a student's. */
  isStudent?(cells: string[]): boolean;
}

function plain(name: string): string {
  return name
    .replace(/[-_\s]+/g, " ")
    .trim()
    .toLowerCase();
}

/** A column that only a part of its name, or its being the only one, speaks for is a guess. It must hold no marks. */
export function chooseColumn(
  sheet: Sheet,
  { title, column: wanted }: ColumnWanted,
  { titleIn, isStudent = (): boolean => true }: ColumnRules,
): number {
  const columns = sheet.rows[sheet.headerRow].flatMap((cell, index) => {
    const own = titleIn(cell.trim());
    return own ? [{ index, name: cell.trim(), title: plain(own) }] : [];
  });
  const sought = plain((wanted && titleIn(wanted)) ?? wanted ?? title);
  const exact = [
    columns.filter(({ name }) => name === wanted),
    columns.filter((each) => each.title === sought),
  ];
  const loose = [
    columns.filter((each) => each.title.includes(sought)),
    wanted === undefined ? columns : [],
  ];
  const matches = [...exact, ...loose].find((found) => found.length > 0) ?? [];
  if (matches.length !== 1)
    throw new InputError(
      `${sheet.file}: say with --column which column to fill; it has ${listed(columns.map(({ name }) => `"${name}"`)) || "no assignment"}.`,
    );
  const [{ index, name }] = matches;
  const marks = bodyOf(sheet).filter(
    ({ cells }) => isStudent(cells) && /\d/.test(cells[index] ?? ""),
  );
  if (marks.length > 0 && wanted === undefined && !exact.includes(matches))
    throw new InputError(
      `${sheet.file}: "${name}" is only a guess at the column for ${title}, and it holds ${counted(marks.length, "mark")}. If it is the right one, give --column "${name}"; or else name another column.`,
    );
  return index;
}

/** @throws InputError if the cell holds a word, as in a column of letter grades or of "complete" and "incomplete" */
export function pointsIn(sheet: Sheet, row: number, column: number): number | undefined {
  const cell = sheet.rows[row]?.[column]?.normalize("NFKC").trim() ?? "";
  const where = `${sheet.file}, row ${row + 1}`;
  const name = sheet.rows[sheet.headerRow][column]?.trim();
  if (cell === "" || cell === "-") return undefined;
  if (!/\d/.test(cell) || cell.includes("%"))
    throw new InputError(
      `${where}: the column "${name}" holds "${cell}", so it does not take points. In the LMS, set the assignment to be graded in points, and download the sheet again.`,
    );
  return numberIn(cell, `${where}, ${name}`);
}

/** A maximum that stands in a header, where it has no needless zeros. So "1,000" is a thousand in every language. */
export function maximumInHeader({ file }: Sheet, written: string | undefined): number | undefined {
  if (written === undefined) return undefined;
  const number = written.trim().replace(/^(\d{1,3})[.,](\d\d0)$/, "$1$2");
  const where = `${file}, the maximum in the header`;
  return numberIn(number.replace(/^(\d{1,3})\.(\d{3})$/, "$1,$2"), where);
}
