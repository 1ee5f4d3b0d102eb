// The sheet that goes back to the LMS. It has a row only for those whose grade is final.
import { counted } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { hasStep, isFinal } from "../../grades/grade";
import { hasOurComment, withOurComment } from "../../lms/comment";
import type { Enrolled, FilledRow, Gradebook } from "../../lms/lms";
import { who } from "../../lms/people";
import { lmsCalled } from "../../lms/systems";
import { listNotice } from "../../common/list-notice";
import { FILLED_GRADEBOOK } from "../settings/chosen-gradebook";
import { pointsFor } from "../students/grades-in-lms";
import type { ResultsFolder } from "../store/results-folder";
import type { Row } from "../students/dashboard-row";
import type { ClassSettings } from "../settings/class-settings";
import { summaryOf } from "./feedback-text";

/** What the instructor does with a file for the LMS, and should know of it. */
export interface Returned {
  steps: string[];
  warnings: string[];
}

type Fate = "sent" | "missing" | "not-ready" | "locked" | "theirs" | "excuse-by-hand";

interface Line {
  person: Enrolled;
  row: Row;
  fate: Fate;
}

function fateOf({ lms }: Gradebook, person: Enrolled, { grade }: Row): Fate {
  const isExcused = grade.status === "excused";
  if (grade.status === "missing") return "missing";
  if (!isFinal(grade)) return "not-ready";
  if (hasStep(grade, "typed") || (isExcused && person.holds === "excused")) return "theirs";
  if (person.isLocked) return "locked";
  return isExcused && lms.gradebook.howToExcuse ? "excuse-by-hand" : "sent";
}

function filledRows(
  gradebook: Gradebook,
  lines: Line[],
  maxScore: number,
  hasHandMarks: boolean,
): FilledRow[] {
  // A comment is needed to explain marks or a member's own score, and to replace one of ours.
  const isNeeded =
    hasHandMarks ||
    lines.some(({ person, row }) => row.groupId !== undefined || hasOurComment(person.comment));
  const hasComments = gradebook.comments === "always" || (gradebook.comments && isNeeded);
  return lines.map(({ person, row }) => {
    if (row.score === null) return { student: person, grade: "excused" };
    const grade = pointsFor(gradebook, person, row.score, maxScore);
    const summary = summaryOf(row, maxScore);
    if (person.maximum && person.maximum !== maxScore)
      summary.splice(1, 0, `In the gradebook that is ${grade} of ${person.maximum}.`);
    return {
      student: person,
      grade,
      comment: hasComments ? withOurComment(person.comment, summary) : undefined,
    };
  });
}

function aboutFilled(
  gradebook: Gradebook,
  lines: Line[],
  filled: FilledRow[],
  maxScore: number,
): string[] {
  const { sheet, target, lms, students } = gradebook;
  const column = `the gradebook's column "${sheet.rows[sheet.headerRow][target].trim()}"`;
  const replaced = filled.filter(
    ({ student, grade }) => student.holds !== undefined && student.holds !== grade,
  );
  const above = lines
    .filter(({ row }) => Number(row.score) > maxScore)
    .map(({ person }) => who(person));
  return [
    `Wrote ${counted(filled.length, "mark")} into ${column}, replacing ${counted(replaced.length, "other mark")}.`,
    ...listNotice(
      `The import changes these grades in ${lms.title}`,
      replaced.map(({ student, grade }) => `${who(student)} from ${student.holds} to ${grade}`),
    ),
    ...listNotice(
      lms.gradebook.capsAtMaximum
        ? `These have more than full marks, and get the maximum, as ${lms.title} takes no more`
        : "These have more than full marks",
      above,
    ),
    ...(students.some(({ maximum }) => !maximum)
      ? [`No points possible are given for ${column}, so its marks are out of ${maxScore}.`]
      : []),
  ];
}

function aboutLeftOut({ lms, comments }: Gradebook, lines: Line[], rows: Row[]): string[] {
  const {
    title,
    gradebook: { aboutAbsent, howToExcuse },
  } = lms;
  const whose = (fate: Fate): Line[] => lines.filter((line) => line.fate === fate);
  const names = (some: Line[]): string[] => some.map(({ person }) => who(person));
  const linked = new Set(lines.map(({ row }) => row.groupId ?? row.id));
  const unmatched = rows.filter(({ id, groupId }) => groupId === undefined && !linked.has(id));
  const stale = [...whose("not-ready"), ...whose("missing"), ...whose("excuse-by-hand")].filter(
    ({ person }) => person.holds !== undefined,
  );
  const ownScores = comments ? [] : whose("sent").filter(({ row }) => row.groupId !== undefined);
  const mayBeGroups = whose("missing").length > 0 && rows.some(({ source }) => source === title);
  return [
    ...listNotice("In the gradebook, but did not hand in", names(whose("missing"))),
    ...(aboutAbsent && mayBeGroups ? [aboutAbsent] : []),
    ...listNotice("Handed in, but matched no row of the gradebook", unmatched.map(who)),
    ...listNotice(
      `Not sent, as ${title} lets no import change their grade. Unlock it there, or enter it by hand`,
      whose("locked").map(({ person, row }) => `${who(person)}, ${row.score ?? "excused"}`),
    ),
    ...listNotice(
      `An import cannot excuse a student in ${title}. ${howToExcuse}`,
      names(whose("excuse-by-hand")),
    ),
    ...listNotice(
      `${title} still holds an earlier grade for these, who have none now. Clear it there, or keep it from their view`,
      stale.map(({ person }) => `${who(person)}, ${person.holds}`),
    ),
    ...listNotice(
      "The sheet takes no comments, so send these members their own pages from feedback/",
      names(ownScores),
    ),
  ];
}

function withoutGradebook(
  results: ResultsFolder,
  { record, live }: ClassSettings,
  rows: Row[],
): Returned {
  const lms = lmsCalled(rows.find(({ source }) => source)?.source);
  const steps =
    lms && !live
      ? [
          `For a sheet of grades to import, download ${lms.title}'s own, and give it to --gradebook.`,
        ]
      : [];
  if (!results.has(FILLED_GRADEBOOK)) return { steps, warnings: [] };
  // Left where it is, it would be taken for up to date.
  const copy = results.keepCopy(FILLED_GRADEBOOK, "before", "earlier");
  results.remove(FILLED_GRADEBOOK);
  delete record.sheets[FILLED_GRADEBOOK];
  return {
    steps,
    warnings: [`${FILLED_GRADEBOOK} was from an earlier run, so it is moved to ${copy}.`],
  };
}

export function howToCorrect({ gradebook }: ClassSettings): string[] {
  const title = gradebook?.lms.title;
  return title
    ? [
        `To send a correction later, first download the sheet from ${title} again and give it to --gradebook, so that what was entered there since is kept. Then import as before.`,
      ]
    : [];
}

/** @param rows with those who handed nothing in */
export function writeFilledGradebook(
  results: ResultsFolder,
  settings: ClassSettings,
  rows: Row[],
  hasHandMarks: boolean,
): Returned {
  const { gradebook, maxScore, record } = settings;
  if (!gradebook) return withoutGradebook(results, settings, rows);
  const lines = rows
    .flatMap((row) =>
      row.people.map((person) => ({ person, row, fate: fateOf(gradebook, person, row) })),
    )
    .sort((a, b) => a.person.row - b.person.row);
  const sent = lines.filter(({ fate }) => fate === "sent");
  const filled = filledRows(gradebook, sent, maxScore, hasHandMarks);
  const format = gradebook.lms.gradebook;
  results.writeSheet(FILLED_GRADEBOOK, format.write(gradebook, filled), record.sheets);
  return {
    steps: filled.length === 0 ? [] : [format.howToImport(forUser(results.path(FILLED_GRADEBOOK)))],
    warnings: [
      ...gradebook.notices,
      ...aboutFilled(gradebook, sent, filled, maxScore),
      ...aboutLeftOut(gradebook, lines, rows),
    ],
  };
}
