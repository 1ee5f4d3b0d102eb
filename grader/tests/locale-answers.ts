import { messageOf } from "../base/errors";
import type { LocaleQuestion } from "./protocol";

/** The parts of `Intl` that the sandbox may ask, each with its one method. */
export const LOCALE_METHODS: Record<string, string> = {
  Collator: "compare",
  NumberFormat: "format",
  DateTimeFormat: "format",
  ListFormat: "format",
  RelativeTimeFormat: "format",
  PluralRules: "select",
};

/** Not the machine's, so that every machine gives the same grade. */
const USUAL = { locale: "en-US", timeZone: "UTC" };

type Formatter = Record<string, (...args: unknown[]) => unknown>;

export function localeAnswer({
  kind,
  settings,
  args,
}: LocaleQuestion): [unknown, trouble?: string] {
  try {
    const [locale, options] = settings as [string | null, object | null];
    const Kind = Reflect.get(Intl, kind) as new (...settings: unknown[]) => Formatter;
    const formatter = new Kind(locale ?? USUAL.locale, { timeZone: USUAL.timeZone, ...options });
    return [formatter[LOCALE_METHODS[kind]](...args)];
  } catch (error) {
    return [null, messageOf(error)];
  }
}
