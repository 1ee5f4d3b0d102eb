import { DateTime, Info } from "luxon";
import * as v from "valibot";
import { InputError, text as anyText } from "../../grader/base";

export const zoneSchema = v.pipe(
  anyText,
  v.check(
    (name) => Info.normalizeZone(name).isValid && !/^(local|system|default)$/i.test(name),
    'a time zone, such as "Europe/Paris" or "UTC-5"',
  ),
);

/** To luxon "yy" is a year of two or four digits. Only one that comes last is ever written with two. */
const DAYS = [
  ...["yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "yyyyMMdd", "d.M.yy"],
  ...["MMM d yy", "MMMM d yy", "d MMM yy", "d MMMM yy", "d-MMM-yy"],
];
const CLOCKS = [" H:mm", " H:mm:ss", " h:mm a", " h:mm:ss a", " h a", ""];
/** Excel takes this for text. Any other date it saves in a form of its own. */
const LASTING = "yyyy-MM-dd'T'HH:mm";

function read(text: string, days: string[], zone: string): DateTime | undefined {
  for (const format of days.flatMap((day) => CLOCKS.map((clock) => day + clock))) {
    const time = DateTime.fromFormat(text, format, { zone, locale: "en-US" });
    if (time.isValid && time.year >= 1000) return /[Hh]/.test(format) ? time : time.endOf("day");
  }
  return undefined;
}

/** A time as programs write it, perhaps with a zone of its own. */
function exactTime(text: string, zone: string): DateTime | undefined {
  if (!/^\d{4}-\d\d-\d\d[T ]\d\d:/.test(text)) return undefined;
  const readings = [DateTime.fromISO(text, { zone }), DateTime.fromSQL(text, { zone })];
  return readings.find(({ isValid }) => isValid);
}

/**
 * Reads a date as people and spreadsheets write it. A day without a time lasts to its end.
 * @throws InputError, beginning with `where`, if it is no date or could be two
 */
export function timeIn(cell: string, zone: string, where: string): DateTime {
  const exact = exactTime(cell.trim(), zone);
  if (exact) return exact;
  const text = cell
    .replace(/^\s*(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?/i, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b|,| at\b/gi, "")
    .replace(/(?<=\d)(?=[ap]m\b)/i, " ")
    .replace(/\s+/g, " ")
    .trim();
  const [monthFirst, dayFirst] = [
    ["M/d/yy", "M-d-yy"],
    ["d/M/yy", "d-M-yy"],
  ].map((days) => read(text, days, zone));
  const plain = read(text, DAYS, zone);
  if (!plain && monthFirst && dayFirst && !monthFirst.equals(dayFirst)) {
    throw new InputError(
      `${where}: "${cell}" could be ${monthFirst.toFormat("d MMMM")} or ${dayFirst.toFormat("d MMMM")}. Write it as ${monthFirst.toFormat(LASTING)} or ${dayFirst.toFormat(LASTING)}, which a spreadsheet leaves as it is.`,
    );
  }
  const time = plain ?? monthFirst ?? dayFirst;
  if (!time)
    throw new InputError(`${where}: "${cell}" is not a date. Write it as in 2026-10-09 23:59.`);
  return time;
}

/** As in "Fri 9 Oct 2026, 23:59 (Europe/Paris)". */
export function timeInWords(time: DateTime): string {
  return `${time.setLocale("en").toFormat("ccc d MMM yyyy, HH:mm")} (${time.zoneName})`;
}
