// Sorting and formatting for people. intl-answers.ts does the work, outside the sandbox.
import { setMethods } from "../install";
import type { Argument, IntlAnswer, IntlQuestion } from "../intl-answers";

type Settings = Pick<IntlQuestion, "kind" | "locales" | "options">;
type Locales = IntlQuestion["locales"];

const outside = require("<outside>") as { intl(json: string): string };

const FORMATS = ["format", "formatToParts"];
const RANGES = [...FORMATS, "formatRange", "formatRangeToParts"];
const METHODS_OF: Record<string, string[]> = {
  Collator: ["compare"],
  DateTimeFormat: RANGES,
  DisplayNames: ["of"],
  ListFormat: FORMATS,
  NumberFormat: RANGES,
  PluralRules: ["select", "selectRange"],
  RelativeTimeFormat: FORMATS,
  Segmenter: ["segment"],
};

function argumentOf(value: unknown): Argument {
  if (typeof value === "number") return { number: Object.is(value, -0) ? "-0" : String(value) };
  if (typeof value === "bigint") return { bigint: String(value) };
  if (value instanceof Date) return { date: String(value.getTime()) };
  const isList = typeof value === "object" && value !== null && Symbol.iterator in value;
  return { plain: isList ? [...(value as unknown[])] : value };
}

function ask(settings: Settings, method: string, ...values: unknown[]): unknown {
  const question: IntlQuestion = { ...settings, method, args: values.map(argumentOf) };
  const answer = JSON.parse(outside.intl(JSON.stringify(question))) as IntlAnswer;
  if (!("error" in answer)) return answer.value;
  throw new (answer.error.name === "RangeError" ? RangeError : TypeError)(answer.error.message);
}

function segmentsOf(settings: Settings, text: unknown): object {
  const input = String(text);
  const found = ask(settings, "segment", input) as Intl.SegmentData[];
  const segments = found.map((segment) => ({ ...segment, input }));
  return {
    [Symbol.iterator]: () => segments.values(),
    containing: (place: number = 0) =>
      segments.find(({ index, segment }) => index <= place && place < index + segment.length),
  };
}

function perform(settings: Settings, method: string, values: unknown[]): unknown {
  if (method === "segment") return segmentsOf(settings, values[0]);
  // The host's "now" is not the sandbox's.
  const isNow = settings.kind === "DateTimeFormat" && values[0] === undefined;
  return ask(settings, method, ...(isNow ? [Date.now()] : values));
}

function classFor(kind: string): unknown {
  const settingsOf = new WeakMap<object, Settings>();
  // Some of these may be called without `new`.
  function Formatter(this: object, locales?: Locales, options?: object): object {
    const made = (new.target ? this : Object.create(Formatter.prototype as object)) as object;
    const settings = { kind, locales, options: { ...options } };
    ask(settings, "resolvedOptions");
    settingsOf.set(made, settings);
    return made;
  }
  // Each is bound, since `compare` and `format` are handed to `sort` and `map`.
  for (const method of [...METHODS_OF[kind], "resolvedOptions"]) {
    Object.defineProperty(Formatter.prototype, method, {
      configurable: true,
      get(this: object): unknown {
        const settings = settingsOf.get(this) as Settings;
        return (...values: unknown[]): unknown => perform(settings, method, values.slice(0, 2));
      },
    });
  }
  Formatter.supportedLocalesOf = (locales: Locales): unknown =>
    ask({ kind, locales }, "supportedLocalesOf");
  return Object.defineProperty(Formatter, "name", { value: kind });
}

class Locale {
  readonly #tags: string[];

  public constructor(tag: string, options?: object) {
    type Facts = { tags: string[]; fields: object; lists: object };
    const facts = ask({ kind: "Locale", locales: String(tag), options }, "facts") as Facts;
    this.#tags = facts.tags;
    for (const [name, value] of Object.entries(facts.fields))
      Reflect.set(this, name, value ?? undefined);
    for (const [name, value] of Object.entries(facts.lists) as [string, unknown][])
      setMethods(this, { [name]: () => value });
  }

  public maximize(): Locale {
    return new Locale(this.#tags[1]);
  }

  public minimize(): Locale {
    return new Locale(this.#tags[2]);
  }

  public toString(): string {
    return this.#tags[0];
  }

  public toJSON(): string {
    return this.toString();
  }
}

function askOutsideFor(prototype: object, ...methods: string[]): void {
  for (const method of methods) {
    setMethods(prototype, {
      [method](this: object, locales?: Locales, options?: object): unknown {
        const value = this instanceof Date ? this : this.valueOf();
        return ask({ kind: "value", locales, options }, method, value);
      },
    });
  }
}

Reflect.set(globalThis, "Intl", {
  ...Object.fromEntries(Object.keys(METHODS_OF).map((kind) => [kind, classFor(kind)])),
  Locale,
  getCanonicalLocales: (locales: Locales) => ask({ kind: "Intl" }, "getCanonicalLocales", locales),
  supportedValuesOf: (key: string) => ask({ kind: "Intl" }, "supportedValuesOf", key),
});

askOutsideFor(Number.prototype, "toLocaleString");
askOutsideFor(BigInt.prototype, "toLocaleString");
askOutsideFor(Date.prototype, "toLocaleString", "toLocaleDateString", "toLocaleTimeString");
function inCase(text: string, usual: "toLowerCase" | "toUpperCase", locales: Locales): unknown {
  if (locales === undefined) return text[usual]();
  return ask({ kind: "value", locales }, usual.replace("to", "toLocale"), text);
}

setMethods(String.prototype, {
  toLocaleLowerCase(this: string, locales?: Locales): unknown {
    return inCase(String(this), "toLowerCase", locales);
  },
  toLocaleUpperCase(this: string, locales?: Locales): unknown {
    return inCase(String(this), "toUpperCase", locales);
  },
  localeCompare(this: string, other: unknown, locales?: Locales, options?: object): unknown {
    return ask({ kind: "Collator", locales, options }, "compare", String(this), String(other));
  },
});
