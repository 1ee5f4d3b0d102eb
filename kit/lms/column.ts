// Which column of a gradebook to fill.
import { InputError } from "../../grader/base/errors";
import { listed } from "../../grader/base/words";
import { forUser } from "../../grader/node/paths";
import type { Sheet } from "./csv";

export interface Column {
  index: number;
  /** False where only a part of its name, or its being the only one, speaks for it. */
  isCertain: boolean;
}

const NOT_AN_ASSIGNMENT =
  /^(student|id|sis .*|integration id|root account|section|notes|(last|first) ?name|username|student id|last access|availability|child course id|grading notes|(notes|feedback) format|feedback to learner|(weighted )?total \[.*)$|(current|final) (score|points|grade)$/i;

/** Without Canvas's number for the assignment, as in "Darts (5512)", or Blackboard's, as in "Darts [Total Pts: 100 Score] |12". */
function plain(name: string): string {
  return name
    .replace(/\s*(\(\d+\)|\[Total Pts.*)$/, "")
    .replace(/[-_\s]+/g, " ")
    .toLowerCase();
}

/** @param wanted the value of --column */
export function chooseColumn(
  file: string,
  { rows, headerRow }: Sheet,
  title: string,
  wanted: string | undefined,
): Column {
  const columns = rows[headerRow]
    .map((cell, index) => ({ index, name: cell.trim() }))
    .filter(({ name }) => name !== "" && !NOT_AN_ASSIGNMENT.test(name));
  const exact = [
    columns.filter(({ name }) => name === wanted),
    columns.filter(({ name }) => plain(name) === plain(wanted ?? title)),
  ];
  const loose = [
    columns.filter(({ name }) => plain(name).includes(plain(wanted ?? title))),
    wanted === undefined ? columns : [],
  ];
  const matches = [...exact, ...loose].find((found) => found.length > 0) ?? [];
  if (matches.length === 1) return { index: matches[0].index, isCertain: exact.includes(matches) };
  throw new InputError(
    `${forUser(file)}: say with --column which column to fill; it has ${listed(columns.map(({ name }) => `"${name}"`)) || "no assignment"}.`,
  );
}
