// QuickJS has no data on languages, so entries/intl.ts asks the host's own `Intl`.
import { messageOf } from "../base/errors";

/** A value that JSON cannot hold is sent as its kind and its text. */
export type Argument =
  { number: string } | { bigint: string } | { date: string } | { plain: unknown };

export interface IntlQuestion {
  /** A class of `Intl`, "Intl" itself, or "value" for a method of the first argument. */
  kind: string;
  locales?: string | string[];
  options?: object;
  method: string;
  args: Argument[];
}

export type IntlAnswer = { value?: unknown } | { error: { name: string; message: string } };

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Not the machine's, so that every machine gives the same grade. */
const USUAL = { locale: "en-US", timeZone: "UTC" };

const CLASSES =
  /^(Collator|(Number|DateTime|List|RelativeTime)Format|PluralRules|Segmenter|DisplayNames)$/;
const METHODS = /^(compare|format\w*|select(Range)?|segment|of|resolvedOptions)$/;
const LOCALE_FIELDS = `baseName calendar caseFirst collation hourCycle language numberingSystem
  numeric region script variants`.split(/\s+/);
const LOCALE_LISTS = "Calendars Collations HourCycles NumberingSystems TextInfo TimeZones WeekInfo";

/** What the work costs in fuel: each question, each new formatter, and each character. */
const FUEL = { question: 5000, formatter: 300_000, character: 40 };
const MAX_FORMATTERS = 1000;

function valueOf(argument: Argument): unknown {
  if ("number" in argument) return Number(argument.number);
  if ("bigint" in argument) return BigInt(argument.bigint);
  return "date" in argument ? new Date(Number(argument.date)) : argument.plain;
}

/** Without the last, a language that is not known would give the machine's own. */
function settingsOf({ locales = [], options }: IntlQuestion): [string[], object] {
  return [[locales, USUAL.locale].flat(), { timeZone: USUAL.timeZone, ...options }];
}

function localeFacts({ locales, options }: IntlQuestion): object {
  const locale = new Intl.Locale(String(locales), options);
  const read = (name: string): unknown => Reflect.get(locale, name);
  // Node 20 has fields where later versions have methods.
  const lists = LOCALE_LISTS.split(" ").map((name) => [
    `get${name}`,
    (locale as unknown as Methods)[`get${name}`]?.() ?? read(name[0].toLowerCase() + name.slice(1)),
  ]);
  return {
    tags: [locale, locale.maximize(), locale.minimize()].map(String),
    fields: Object.fromEntries(LOCALE_FIELDS.map((name) => [name, read(name) ?? null])),
    lists: Object.fromEntries(lists) as object,
  };
}

/** Answers for one run of the sandbox. */
export class IntlAnswers {
  private readonly formatters = new Map<string, Methods>();

  /** @param charge takes fuel for the work, which the sandbox cannot count */
  public constructor(private readonly charge: (fuel: number) => void) {}

  public answer(json: string): string {
    let answer: IntlAnswer;
    try {
      answer = { value: this.valueFor(JSON.parse(json) as IntlQuestion) };
    } catch (error) {
      answer = { error: { name: (error as Error).name, message: messageOf(error) } };
    }
    const reply = JSON.stringify(answer);
    this.charge(FUEL.question + FUEL.character * (json.length + reply.length));
    return reply;
  }

  private valueFor(question: IntlQuestion): unknown {
    const { kind, method } = question;
    const args = question.args.map(valueOf);
    if (CLASSES.test(kind) && METHODS.test(method)) {
      const value = this.formatterFor(question)[method](...args);
      if (method !== "segment") return value;
      return Array.from(value as Intl.Segments, ({ input: _input, ...segment }) => segment);
    }
    this.charge(FUEL.formatter / 10);
    if (kind === "Locale") return localeFacts(question);
    if (kind === "value" && /^toLocale\w+$/.test(method))
      return (args[0] as Methods)[method](...settingsOf(question));
    if (kind === "Intl" && /^(getCanonicalLocales|supportedValuesOf)$/.test(method))
      return (Intl as unknown as Methods)[method](...args);
    return Intl.Collator.supportedLocalesOf(question.locales ?? []);
  }

  private formatterFor(question: IntlQuestion): Methods {
    const settings = settingsOf(question);
    const key = JSON.stringify([question.kind, settings]);
    const known = this.formatters.get(key);
    if (known) return known;
    this.charge(FUEL.formatter);
    const Kind = Reflect.get(Intl, question.kind) as new (...settings: unknown[]) => Methods;
    const formatter = new Kind(...settings);
    if (this.formatters.size < MAX_FORMATTERS) this.formatters.set(key, formatter);
    return formatter;
  }
}
