// What student code may expect of any JavaScript engine, made reproducible.
import type { Random } from "../../base/random";
import { asCode } from "../../base/words";
import { decode, encode } from "./protocol";
import type { Outside } from "./protocol";

const FIXED_TIME = Date.UTC(2000, 0, 1);
const MAX_LOG_CALLS = 100;
const MAX_LINE = 1000;

function consoleFor(outside: Outside): object {
  let calls = 0;
  const log = (...values: unknown[]): void => {
    if (++calls > MAX_LOG_CALLS) return;
    const texts = values.map((value) =>
      typeof value === "string" || value instanceof Error
        ? String(value)
        : asCode(decode(encode(value))),
    );
    outside.log(texts.join(" ").slice(0, MAX_LINE));
  };
  const loud = ["log", "info", "warn", "error", "debug", "table", "dir", "trace"];
  return new Proxy(
    {},
    { get: (_console, name) => (loud.includes(String(name)) ? log : (): void => undefined) },
  );
}

function clone(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (value instanceof Map) return new Map(clone([...value]) as [unknown, unknown][]);
  if (value instanceof Set) return new Set(clone([...value]) as unknown[]);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, clone(field)]));
}

function NumberFormat(): { format(value: number): string } {
  return { format: (value) => String(value) };
}

export function installGlobals(outside: Outside, random: Random): void {
  const RealDate = Date;
  let ticks = 0;
  const now = (): number => FIXED_TIME + ticks++;
  // A check is over when its call returns, so a timer never fires.
  const never = (): number => 0;
  Math.random = random;
  Object.assign(globalThis, {
    console: consoleFor(outside),
    Date: new Proxy(RealDate, {
      construct: (_date, args): Date =>
        Reflect.construct(RealDate, args.length > 0 ? args : [now()]) as Date,
      apply: (): string => new RealDate(now()).toString(),
      get: (date, name): unknown => (name === "now" ? now : Reflect.get(date, name)),
    }),
    performance: { now: (): number => now() - FIXED_TIME },
    setTimeout: never,
    setInterval: never,
    requestAnimationFrame: never,
    clearTimeout: never,
    clearInterval: never,
    cancelAnimationFrame: never,
    queueMicrotask: (job: () => void): void => void Promise.resolve().then(job),
    structuredClone: clone,
    Intl: { NumberFormat },
  });
}
