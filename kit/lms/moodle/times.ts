// Times as a Moodle worksheet writes them: in the teacher's language, and on the teacher's clock.
import { DateTime } from "luxon";
import { timeIn } from "../../grades/dates";

const LANGUAGES =
  "en de fr es pt it nl ca gl eu sv nb da fi is pl cs sk sl hr sr ro hu et lv lt bg ru uk el tr id vi he ar".split(
    " ",
  );
/** "18 December 2026, 11:59 PM", "18. Dezember 2026, 23:59", "18 de diciembre de 2026, 23:59". */
const DAY_FIRST = /(\d{1,2})\.?\s+(?:de\s+|d['’]|ב)?([\p{L}\p{M}]{3,})\.?,?\s+(?:de\s+)?(\d{4})/u;
const MONTH_FIRST = /([\p{L}\p{M}]{3,})\.?\s+(\d{1,2}),?\s+(\d{4})/u;
/** "2026年 12月 18日", "2026. december 18." */
const YEAR_FIRST = /(\d{4})\s*[年년.]\s*(\d{1,2}(?=\s*[月월])|\p{L}{3,})[月월]?\s*(\d{1,2})/u;
const CLOCK = /(\d{1,2})\s*[:.h]\s*(\d\d)(?:\s*([ap])\.?\s?m\b)?/i;

let months: Map<string, number> | undefined;

/** A name is taken for the first language's month. Some languages have another form of it after a day. */
function monthCalled(name: string): number | undefined {
  if (/^\d+$/.test(name)) return Number(name);
  months ??= new Map(
    LANGUAGES.toReversed().flatMap((language) =>
      [{}, { day: "numeric" } as const].flatMap((more) => {
        const format = new Intl.DateTimeFormat(language, {
          month: "long",
          timeZone: "UTC",
          ...more,
        });
        return Array.from({ length: 12 }, (_, index): [string, number] => {
          const parts = format.formatToParts(Date.UTC(2000, index, 15));
          const month = parts.find(({ type }) => type === "month")?.value ?? "";
          return [month.toLowerCase().replace(/^(de |d’)/, ""), index + 1];
        });
      }),
    ),
  );
  return months.get(name.toLowerCase());
}

function dayIn(text: string): { parts: string[]; rest: string } | undefined {
  const orders: [RegExp, number[]][] = [
    [YEAR_FIRST, [1, 2, 3]],
    [DAY_FIRST, [3, 2, 1]],
    [MONTH_FIRST, [3, 1, 2]],
  ];
  for (const [pattern, order] of orders) {
    const found = pattern.exec(text);
    if (found && monthCalled(found[order[1]]))
      return {
        parts: order.map((group) => found[group]),
        rest: text.slice(found.index + found[0].length),
      };
  }
  return undefined;
}

function inWords(text: string): DateTime | undefined {
  const { parts: [year, month, day] = [], rest = "" } = dayIn(text) ?? {};
  const [, hour, minute, half] = CLOCK.exec(rest) ?? [];
  if (hour === undefined) return undefined;
  const isAfterNoon = /^p/i.test(half ?? "") || /下午|午後|오후/.test(rest);
  const hasHalves = half !== undefined || /[上下]午|午[前後]|오[전후]/.test(rest);
  const time = DateTime.utc(
    Number(year),
    Number(monthCalled(month)),
    Number(day),
    hasHalves ? (Number(hour) % 12) + (isAfterNoon ? 12 : 0) : Number(hour),
    Number(minute),
  );
  return time.isValid ? time : undefined;
}

/** As a spreadsheet saves it again. One that could be two days is not read. */
function inFigures(text: string): DateTime | undefined {
  try {
    return /\d:\d\d/.test(text) ? timeIn(text, "UTC", "") : undefined;
  } catch {
    return undefined;
  }
}

/** The first time in a text, in ISO form with no zone. */
export function moodleTime(text: string = ""): string | undefined {
  const time = /\d/.test(text) ? (inWords(text) ?? inFigures(text.trim())) : undefined;
  return time?.toISO({ includeOffset: false, suppressMilliseconds: true }) ?? undefined;
}
