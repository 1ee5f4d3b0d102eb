import { naming } from "./remarks";
import type { ResultsFolder } from "./results-folder";
import type { Row } from "./row";
import type { ClassSettings } from "./settings";
import { fillGradebook } from "./sheets/fill-gradebook";
import { gradesSheet } from "./sheets/grades";

const GRADEBOOK_FILE = "gradebook-filled.csv";

/** @returns what the instructor should know about the gradebook */
export function writeSheets(
  results: ResultsFolder,
  { assignment, gradebook, maxScore, record }: ClassSettings,
  rows: Row[],
): string[] {
  results.writeSheet(
    "grades.csv",
    gradesSheet(
      rows,
      assignment.steps.map(({ id }) => id),
    ),
    record.sheets,
  );
  if (!gradebook)
    return results.has(GRADEBOOK_FILE)
      ? [`${GRADEBOOK_FILE} is from an earlier run; give --gradebook again to bring it up to date.`]
      : [];
  const { text, notices, absent, unmatched, kept } = fillGradebook(gradebook, rows, maxScore);
  results.writeSheet(GRADEBOOK_FILE, text, record.sheets);
  const mayBeGroups = absent.length > 0 && rows.some(({ source }) => source === "Canvas");
  return [
    ...notices,
    ...naming("In the gradebook, but did not hand in", absent),
    ...(mayBeGroups
      ? [
          "If this was group work: Canvas's download names one member of each group, so give the others their score in overrides.csv.",
        ]
      : []),
    ...naming("Handed in, but matched no row of the gradebook", unmatched),
    ...naming("Left as they were in the gradebook, being excused, locked or without a score", kept),
  ];
}
