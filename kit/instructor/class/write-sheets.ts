import { who } from "../../lms/people";
import { naming } from "../naming";
import type { ResultsFolder } from "./results-folder";
import type { Row } from "./row";
import type { ClassSettings } from "./settings";
import { fillGradebook } from "./sheets/fill-gradebook";
import { gradesSheet } from "./sheets/grades";
import { summaryOf } from "./summary";

const GRADEBOOK_FILE = "gradebook-filled.csv";

/** @returns what the instructor should know about the gradebook */
export function writeSheets(
  results: ResultsFolder,
  { assignment, gradebook, maxScore, record }: ClassSettings,
  rows: Row[],
  isAnythingMarked: boolean,
): string[] {
  results.writeSheet(
    "grades.csv",
    gradesSheet(
      rows,
      assignment.steps.map(({ id }) => id),
      isAnythingMarked,
    ),
    record.sheets,
  );
  if (!gradebook)
    return results.has(GRADEBOOK_FILE)
      ? [`${GRADEBOOK_FILE} is from an earlier run; give --gradebook again to bring it up to date.`]
      : [];
  // Until somebody marks by hand, a Moodle worksheet gets its grades and nothing else.
  const hasComments = isAnythingMarked || gradebook.system === "Blackboard";
  const scores = rows.map((row) => ({
    ...row,
    name: row.downloadName,
    comment: hasComments ? summaryOf(row, maxScore) : undefined,
  }));
  const { text, notices, absent, unmatched, kept } = fillGradebook(gradebook, scores, maxScore);
  // Moodle locks a grade for other reasons.
  const canExcuse = gradebook.system !== "Moodle";
  if (record.gradebook)
    record.gradebook.absent = absent.map(({ id, name, isLocked }) => ({
      id,
      name,
      isExcused: canExcuse && isLocked,
    }));
  results.writeSheet(GRADEBOOK_FILE, text, record.sheets);
  const mayBeGroups = absent.length > 0 && rows.some(({ source }) => source === "Canvas");
  return [
    ...notices,
    ...naming("In the gradebook, but did not hand in", absent.map(who)),
    ...(mayBeGroups
      ? [
          "If this was group work: Canvas's download names one member of each group, so give the others their score in overrides.csv.",
        ]
      : []),
    ...naming("Handed in, but matched no row of the gradebook", unmatched),
    ...naming("Left as they were in the gradebook, being excused, locked or without a score", kept),
  ];
}
