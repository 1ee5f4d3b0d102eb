// Fills in one column of a gradebook, and keeps every other cell.
import Papa from "papaparse";
import { counted, rounded } from "../../../../grader/base/words";
import { who } from "../people";
import type { Gradebook } from "./gradebook";
import { matchRows } from "./gradebook-match";
import type { Scored } from "./gradebook-match";

export interface FilledGradebook {
  text: string;
  /** In the gradebook, with no hand-in. */
  absent: string[];
  /** Handed in, and in no row. */
  unmatched: string[];
  /** Excused, locked or without a score, and so left as they were. */
  kept: string[];
  notices: string[];
}

export function fillGradebook(
  gradebook: Gradebook,
  scores: Scored[],
  maxScore: number,
): FilledGradebook {
  const { system, sheet, target, students } = gradebook;
  const rows = sheet.rows.map((row) => [...row]);
  const { owners, unmatched, notices } = matchRows(gradebook, scores);
  // Moodle takes commas only. Canvas takes the export's own habits.
  const delimiter = system === "Canvas" && sheet.delimiter === ";" ? ";" : ",";
  const [absent, kept]: string[][] = [[], []];
  let [written, replaced] = [0, 0];
  for (const student of students) {
    const score = owners.get(student)?.score;
    if (score === undefined) absent.push(who(student));
    else if (score === null || student.isLocked) kept.push(who(student));
    else {
      const maximum = student.maximum || maxScore;
      const earned = rounded((score * maximum) / maxScore);
      // Moodle silently skips a grade above the maximum.
      const points = system === "Moodle" ? Math.min(earned, maximum) : earned;
      if (earned > maximum)
        notices.push(
          `${who(student)} has ${earned} of ${maximum} points${points < earned ? `, and gets ${points} in the gradebook, as Moodle takes no more` : ""}.`,
        );
      const cells = rows[student.row];
      while (cells.length <= target) cells.push("");
      written++;
      if (cells[target].trim() !== "" && Number(cells[target].replace(",", ".")) !== points)
        replaced++;
      cells[target] = String(points).replace(".", delimiter === ";" ? "," : ".");
    }
  }
  const column = `the gradebook's column "${rows[sheet.headerRow][target].trim()}"`;
  notices.unshift(
    `Wrote ${counted(written, "mark")} into ${column}, replacing ${counted(replaced, "other mark")}.`,
  );
  if (students.some(({ maximum }) => !maximum))
    notices.push(
      `No points possible are given for ${column}, so its marks are out of ${maxScore}.`,
    );
  // An importer wants the header first, and no empty rows.
  const body = rows.slice(sheet.headerRow).filter((row) => row.some((cell) => cell.trim() !== ""));
  return {
    text: `${Papa.unparse(body, { delimiter })}\r\n`,
    absent,
    kept,
    unmatched: unmatched.map(who),
    notices: [...gradebook.notices, ...notices],
  };
}
