// Sorting and formatting for people. QuickJS has no such data, so the outside is asked.
import type { Outside } from "../../sandbox/guest/protocol";
import { LOCALE_METHODS } from "../locale-answers";
import type { LocaleQuestion } from "../protocol";
import { realGlobal } from "./secrets";

const DAY = { year: "numeric", month: "numeric", day: "numeric" };
const TIME = { hour: "numeric", minute: "numeric", second: "numeric" };

export function installLocales(outside: Outside): void {
  const ask = (kind: string, settings: unknown[], ...values: unknown[]): unknown => {
    const args = values.map((value) => (value instanceof Date ? value.getTime() : value));
    const question: LocaleQuestion = { kind, settings, args };
    const [answer, trouble] = JSON.parse(outside.answer(JSON.stringify(question))) as unknown[];
    if (trouble) throw new RangeError(String(trouble));
    return answer;
  };
  const classes = Object.entries(LOCALE_METHODS).map(([kind, method]): [string, unknown] => [
    kind,
    function (...settings: unknown[]): object {
      return { [method]: (...values: unknown[]) => ask(kind, settings, ...values) };
    },
  ]);
  const dateText = (usual: object) =>
    function (this: Date, locale?: string, options: object = {}): unknown {
      const namesParts = Object.keys(options).some((key) => !/^(timeZone|hour12)$/.test(key));
      return ask("DateTimeFormat", [locale, namesParts ? options : { ...usual, ...options }], this);
    };
  Object.assign(realGlobal, { Intl: Object.fromEntries(classes) });
  Object.assign(String.prototype, {
    localeCompare(this: string, other: string, ...settings: unknown[]): unknown {
      return ask("Collator", settings, String(this), String(other));
    },
  });
  Object.assign(Number.prototype, {
    toLocaleString(this: number, ...settings: unknown[]): unknown {
      return ask("NumberFormat", settings, String(this));
    },
  });
  Object.assign(Date.prototype, {
    toLocaleString: dateText({ ...DAY, ...TIME }),
    toLocaleDateString: dateText(DAY),
    toLocaleTimeString: dateText(TIME),
  });
}
