// What student code may expect of any JavaScript engine, made reproducible.
import type { Random } from "../../base/random";
import { asCode } from "../../base/words";
import { setMethods } from "../../library/install";
import { decode, encode } from "./protocol";
import type { Outside } from "./protocol";

const FIXED_TIME = Date.UTC(2000, 0, 1);
const QUICK_READINGS = 64;
const MAX_LOG_CALLS = 100;
const MAX_LINE = 1000;

const LOUD = "log info warn error debug table dir trace".split(" ");
const QUIET = `assert clear count countReset dirxml group groupCollapsed groupEnd
  time timeEnd timeLog timeStamp profile profileEnd`.split(/\s+/);
const MARKING = "mark measure clearMarks clearMeasures".split(" ");

export interface Timers {
  /** The milliseconds that have been waited. */
  elapsed: number;
  /** `setTimeout` and its like. */
  globals: object;
}

/** A check is over when its call returns, so a timer never fires. */
const NO_TIMERS: Timers = {
  elapsed: 0,
  globals: Object.fromEntries(
    "setTimeout setInterval requestAnimationFrame clearTimeout clearInterval cancelAnimationFrame"
      .split(" ")
      .map((name) => [name, (): number => 0]),
  ),
};

function lineOf(values: unknown[]): string {
  const isText = (value: unknown): boolean => typeof value === "string" || value instanceof Error;
  const texts = values.map((value) =>
    isText(value) ? String(value) : asCode(decode(encode(value))),
  );
  return texts.join(" ").slice(0, MAX_LINE);
}

function doingNothing(methods: string[]): object {
  return Object.fromEntries(methods.map((name) => [name, (): void => undefined]));
}

function consoleWith(log: (...values: unknown[]) => void): object {
  return { ...Object.fromEntries(LOUD.map((name) => [name, log])), ...doingNothing(QUIET) };
}

/** The same class, but for what it takes to be now. */
function dateWith(now: () => number): DateConstructor {
  const RealDate = Object.assign(Date, { now });
  const fixed: DateConstructor = new Proxy(RealDate, {
    construct: (_date, args, subclass): Date =>
      Reflect.construct(RealDate, args.length > 0 ? args : [now()], subclass) as Date,
    apply: (): string => new RealDate(now()).toString(),
  });
  RealDate.prototype.constructor = fixed;
  return fixed;
}

/** @returns the function to call before each test, which among other things lets the console print again */
export function installGlobals(
  global: object,
  outside: Outside,
  random: Random,
  timers: Timers = NO_TIMERS,
): () => void {
  let [logCalls, ticks, readings] = [0, 0, 0];
  // The clock moves as it is read, so that waiting in a loop ends. A test may expect two readings to agree, as they do in Node.
  const exactly = (): number => {
    const time = timers.elapsed + ticks;
    ticks += timers !== NO_TIMERS && readings++ < QUICK_READINGS ? 1 / (2 * QUICK_READINGS) : 1;
    return time;
  };
  const now = (): number => FIXED_TIME + Math.floor(exactly());
  const log = (...values: unknown[]): void => {
    if (++logCalls <= MAX_LOG_CALLS) outside.log(lineOf(values));
  };
  Math.random = random;
  Object.assign(global, timers.globals, {
    console: consoleWith(log),
    Date: dateWith(now),
    performance: {
      ...doingNothing(MARKING),
      timeOrigin: FIXED_TIME,
      now: exactly,
    },
    queueMicrotask: (job: () => void): void => void Promise.resolve().then(job),
  });
  // Classes of errors call this, as Node's manual tells them to.
  setMethods(Error, { captureStackTrace: (): void => undefined, stackTraceLimit: 10 });
  return () => void ([logCalls, ticks, readings] = [0, Math.ceil(ticks), 0]);
}
