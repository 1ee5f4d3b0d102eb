// Fills in one column of a gradebook, and keeps every other cell.
import Papa from "papaparse";
import { html } from "../../../../grader/base/html";
import { counted, rounded } from "../../../../grader/base/words";
import { who } from "../../../lms/people";
import { tidy } from "../../../lms/csv";
import type { Enrolled, Gradebook } from "./gradebook";
import { matchRows } from "./gradebook-match";
import type { Scored } from "./gradebook-match";

export interface FilledGradebook {
  text: string;
  /** In the gradebook, with no hand-in. */
  absent: Enrolled[];
  /** Handed in, and in no row. */
  unmatched: string[];
  /** Excused, locked or without a score, and so left as they were. */
  kept: string[];
  notices: string[];
}

/** Ours begins with this, so that the next import replaces it and keeps whatever the instructor wrote before it. */
const COMMENT_START = "<p>Feedback from Bullseye:";
const COMMENT_COLUMNS = {
  Moodle: "Feedback comments",
  Blackboard: "Feedback to Learner",
  Canvas: "",
};

function putComment(
  { system, sheet }: Gradebook,
  rows: string[][],
  row: number,
  lines: string[],
): void {
  const header = rows[sheet.headerRow];
  const put = (name: string, text: (old: string) => string): void => {
    const found = header.findIndex((cell) => tidy(cell) === tidy(name));
    // Blackboard takes these columns whether or not its sheet came with them.
    const column = found < 0 && system === "Blackboard" ? header.push(name) - 1 : found;
    if (column < 0 || name === "") return;
    for (const cells of rows.slice(sheet.headerRow)) while (cells.length <= column) cells.push("");
    rows[row][column] = text(rows[row][column]);
  };
  const ours = `${COMMENT_START}</p>${html`${lines.map((line) => html`<p>${line}</p>`)}`.markup}`;
  put(COMMENT_COLUMNS[system], (old) => old.split(COMMENT_START)[0] + ours);
  if (system === "Blackboard") put("Feedback Format", () => "HTML");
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
  const absent: Enrolled[] = [];
  const kept: string[] = [];
  let [written, replaced] = [0, 0];
  for (const student of students) {
    const { score, comment } = owners.get(student) ?? {};
    if (score === undefined) absent.push(student);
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
      if (comment) putComment(gradebook, rows, student.row, comment);
      if (
        /^(?!needs grading)./i.test(cells[target].trim()) &&
        Number(cells[target].replace(",", ".")) !== points
      )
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
  if (
    system === "Moodle" &&
    sheet.column("feedback comments") < 0 &&
    scores.some(({ comment }) => comment)
  )
    notices.push(
      'The worksheet has no column "Feedback comments", so the comments are only in the feedback pages.',
    );
  // An importer wants the header first, and no empty rows.
  const body = rows.slice(sheet.headerRow).filter((row) => row.some((cell) => cell.trim() !== ""));
  return {
    text: `${system === "Blackboard" ? "\uFEFF" : ""}${Papa.unparse(body, { delimiter })}\r\n`,
    absent,
    kept,
    unmatched: unmatched.map(who),
    notices: [...gradebook.notices, ...notices],
  };
}
