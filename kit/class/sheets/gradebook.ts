// Fills in the instructor's own Canvas export or Moodle worksheet, and keeps every other cell.
import Papa from "papaparse";
import { InputError } from "../../base/errors";
import { forUser } from "../../base/paths";
import { listed, rounded } from "../../base/words";
import { idKey, numberIn, readSheet } from "./csv";
import type { Sheet } from "./csv";

export interface Gradebook {
  sheet: Sheet;
  /** The column to fill. */
  target: number;
  students: { row: number; id: string; name: string; maximum?: number; isLocked: boolean }[];
  isMoodle: boolean;
}

export interface FilledGradebook {
  text: string;
  /** In the gradebook, with no hand-in. */
  absent: string[];
  /** Handed in, and in no row. */
  unmatched: string[];
  /** Excused, locked or without a score, and so left as they were. */
  kept: string[];
}

function canvasColumn(file: string, { rows, headerRow }: Sheet, title: string, wanted: string | undefined): number {
  const header = rows[headerRow].map((cell) => cell.trim());
  const isAssignment = (cell: string): boolean => cell !== "" && !/^(student|id|sis .*|integration id|root account|section|notes|(last|first) ?name)$|(current|final) (score|points|grade)$/i.test(cell);
  const candidates = header.filter(isAssignment);
  const plain = (cell: string): string => cell.replace(/\s*\(\d+\)$/, "").replace(/[-_\s]+/g, " ").toLowerCase();
  const matches = [
    candidates.filter((cell) => cell === wanted),
    candidates.filter((cell) => plain(cell) === plain(wanted ?? title)),
    candidates.filter((cell) => plain(cell).includes(plain(wanted ?? title))),
    // The only column will do, unless it already holds another assignment's grades.
    wanted === undefined && candidates.length === 1 && rows.slice(headerRow + 1).every((row) => !/^\s*\d/.test(row[header.indexOf(candidates[0])] ?? "") || /points\s+possible/i.test(row[0])) ? candidates : [],
  ].find((found) => found.length > 0);
  if (matches?.length === 1) return header.indexOf(matches[0]);
  throw new InputError(`${forUser(file)}: say with --column which column to fill; it has ${listed(candidates.map((cell) => `"${cell}"`)) || "no assignment"}.`);
}

export function readGradebook(file: string, title: string, wantedColumn?: string): Gradebook {
  const sheet = readSheet(file, [["student", "id"], ["identifier", "grade"]], "Canvas's Student and ID, or Moodle's Identifier and Grade");
  const { rows, headerRow, column } = sheet;
  const isMoodle = column("identifier") >= 0;
  const target = isMoodle ? column("grade") : canvasColumn(file, sheet, title, wantedColumn);
  const maximumIn = (row: number, at: number): number | undefined => {
    const cell = rows[row]?.[at]?.trim() ?? "";
    return cell === "" ? undefined : numberIn(cell, `${forUser(file)}, row ${row + 1}, the maximum`);
  };
  const possible = maximumIn(rows.findIndex((row) => /^\s*points\s+possible\s*$/i.test(row[column("student")] ?? "")), target);
  const students = rows.flatMap((cells, row) => {
    const cell = (...names: string[]): string => cells[column(...names)]?.trim() ?? "";
    const id = isMoodle ? cell("identifier").replace(/^\D+/, "") : cell("id");
    if (row <= headerRow || id === "" || /^id$/i.test(id)) return [];
    const isLocked = /^\s*EX\s*$/i.test(cells[target] ?? "") || /^no$/i.test(cell("grade can be changed"));
    return [{ row, id, isLocked, name: cell("student", "full name"), maximum: isMoodle ? maximumIn(row, column("maximum grade")) : possible }];
  });
  return { sheet, target, students, isMoodle };
}

export function fillGradebook({ sheet, target, students, isMoodle }: Gradebook, scores: { id: string; name: string; score: number | null }[], maxScore: number): FilledGradebook {
  const rows = sheet.rows.map((row) => [...row]);
  const byId = new Map(scores.map((entry) => [idKey(entry.id), entry]));
  const known = new Set(students.map(({ id }) => idKey(id)));
  const who = ({ id, name }: { id: string; name: string }): string => (name && name !== id ? `${name} (${id})` : id);
  // Moodle takes commas only. Canvas takes the export's own habits.
  const delimiter = isMoodle || sheet.delimiter !== ";" ? "," : ";";
  const filled: FilledGradebook = { text: "", absent: [], kept: [], unmatched: scores.filter(({ id }) => !known.has(idKey(id))).map(who) };
  for (const student of students) {
    const score = byId.get(idKey(student.id))?.score;
    if (score === undefined) filled.absent.push(who(student));
    else if (score === null || student.isLocked) filled.kept.push(who(student));
    else {
      const maximum = student.maximum || maxScore;
      // Moodle silently skips a grade above the maximum.
      const points = rounded(Math.min((score * maximum) / maxScore, isMoodle ? maximum : Infinity));
      rows[student.row] = Array.from({ length: Math.max(rows[student.row].length, target + 1) }, (_, at) =>
        (at === target ? String(points).replace(".", delimiter === ";" ? "," : ".") : rows[student.row][at] ?? ""));
    }
  }
  // An importer wants the header first, and no empty rows.
  const body = rows.slice(sheet.headerRow).filter((row) => row.some((cell) => cell.trim() !== ""));
  return { ...filled, text: `${Papa.unparse(body, { delimiter })}\r\n` };
}
