import { DateTime } from "luxon";
import { InputError } from "../../../../grader/base/errors";

const DAYS = [
  "y-M-d",
  "y/M/d",
  "y.M.d",
  "d.M.y",
  "MMM d y",
  "MMMM d y",
  "d MMM y",
  "d MMMM y",
  "d-MMM-y",
  "yyyyMMdd",
];
const CLOCKS = [" H:mm", " H:mm:ss", " h:mm a", " h:mm:ss a", " h a", ""];

function read(text: string, days: string[], zone: string): DateTime | undefined {
  for (const format of days.flatMap((day) => CLOCKS.map((clock) => day + clock))) {
    const time = DateTime.fromFormat(text, format, { zone, locale: "en-US" });
    // Only a year that comes last is ever written with two digits.
    if (!time.isValid || (time.year < 1000 && (time.year > 99 || format.startsWith("y")))) continue;
    const dated = time.year < 100 ? time.set({ year: 2000 + time.year }) : time;
    return /[Hh]/.test(format) ? dated : dated.endOf("day");
  }
  return undefined;
}

/**
 * Reads a date as people and spreadsheets write it. A day without a time lasts to its end.
 * @throws InputError, beginning with `where`, if it is no date or could be two
 */
export function timeIn(cell: string, zone: string, where: string): DateTime {
  const exact = /^\d{4}-\d\d-\d\d[T ]\d\d:/.test(cell.trim())
    ? DateTime.fromISO(
        cell
          .trim()
          .replace(" ", "T")
          .replace(/ (?=[-+Z])| UTC$/, (found) => (found === " " ? "" : "Z")),
        { zone },
      )
    : undefined;
  if (exact?.isValid) return exact;
  const text = cell
    .replace(/^\s*(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?/i, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b|,| at\b/gi, "")
    .replace(/(?<=\d)(?=[ap]m\b)/i, " ")
    .replace(/\s+/g, " ")
    .trim();
  const [monthFirst, dayFirst] = [
    ["M/d/y", "M-d-y"],
    ["d/M/y", "d-M-y"],
  ].map((days) => read(text, days, zone));
  const plain = read(text, DAYS, zone);
  if (!plain && monthFirst && dayFirst && !monthFirst.equals(dayFirst)) {
    throw new InputError(
      `${where}: "${cell}" could be ${monthFirst.toFormat("d MMMM")} or ${dayFirst.toFormat("d MMMM")}. Write it as ${monthFirst.toFormat("yyyy-MM-dd")} or ${dayFirst.toFormat("yyyy-MM-dd")}, or name the month.`,
    );
  }
  const time = plain ?? monthFirst ?? dayFirst;
  if (!time)
    throw new InputError(`${where}: "${cell}" is not a date. Write it as in 2026-10-09 23:59.`);
  return time;
}
