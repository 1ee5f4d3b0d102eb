import { DateTime } from "luxon";

/** A time in ISO form with no zone, or undefined if the text does not fit the format. */
export function clockTime(
  text: string,
  format: string,
  locale: string = "en-US",
): string | undefined {
  return (
    DateTime.fromFormat(text, format, { zone: "utc", locale }).toISO({
      includeOffset: false,
      suppressMilliseconds: true,
    }) ?? undefined
  );
}
