import type { DateTime } from "luxon";
import { InputError } from "../../base/errors";
import { forUser } from "../../base/paths";
import { idKey, numberIn, readSheet, sheetForExcel } from "./csv";
import { timeIn } from "./dates";

/** An instructor's decision about one student. */
export interface Override {
  id: string;
  /** The final score, in place of the grader's and any late penalty. */
  score?: number;
  /** Points to add, or to take off. */
  adjust?: number;
  /** An extension. */
  due?: DateTime;
  reason: string;
}

export const BLANK_OVERRIDES = sheetForExcel([["id", "score", "adjust", "due", "reason"]]);

/** @param zone the zone of the extensions' times */
export function readOverrides(file: string, zone: string, maxScore: number): Override[] {
  const { rows, headerRow, column } = readSheet(file, [["id", "reason"]], "the columns id and reason");
  const columns = [column("id"), column("score"), column("adjust"), column("due", "extension"), column("reason")];
  const width = rows[headerRow].length;
  const seen = new Map<string, number>();
  return rows.flatMap((row, index) => {
    const [id, score, adjust, due, reason] = columns.map((at) => row[at]?.trim() ?? "");
    if (index <= headerRow || [score, adjust, due, reason].every((cell) => cell === "")) return [];
    const where = `${forUser(file)}, row ${index + 1}`;
    const problems: [boolean, string][] = [
      [row.slice(width).some((cell) => cell.trim() !== ""), "it has more cells than the header; put quotes around a cell that holds a comma"],
      [id === "", "the id is missing"],
      [seen.has(idKey(id)), `${id} is in row ${seen.get(idKey(id))} too; keep one row for each student`],
      [score + adjust + due === "", `it gives ${id} no score, adjust or due`],
      [score !== "" && adjust !== "", "it has both a score and an adjust; keep one"],
      [reason === "", "the reason is missing, and the student will see it"],
    ];
    const problem = problems.find(([isSo]) => isSo);
    if (problem) throw new InputError(`${where}: ${problem[1]}.`);
    seen.set(idKey(id), index + 1);
    const points = (cell: string, name: string, least: number): number | undefined => {
      const value = cell === "" ? undefined : numberIn(cell, `${where}, ${name}`);
      if (value !== undefined && (value < least || value > 2 * maxScore)) throw new InputError(`${where}, ${name}: ${cell} is not from ${least} to ${2 * maxScore}.`);
      return value;
    };
    return [{ id, reason, score: points(score, "score", 0), adjust: points(adjust, "adjust", -maxScore), due: due === "" ? undefined : timeIn(due, zone, `${where}, due`) }];
  });
}

/** An id as it was written, or else as a spreadsheet may have changed it, if that can mean only one student. */
export function overridesById(overrides: Override[], ids: string[]): Map<string, Override> {
  return new Map(overrides.flatMap((override) => {
    const alike = ids.includes(override.id) ? [override.id] : ids.filter((id) => idKey(id) === idKey(override.id));
    return alike.length === 1 ? [[alike[0], override]] : [];
  }));
}
