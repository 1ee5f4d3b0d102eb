// A console that prints exactly what Node's does, since that is what a run is judged by.
import { tableOf } from "./table";

type Print = (...values: unknown[]) => void;

/** It takes longer to load than a run does, and most programs print only texts and numbers. */
const util = (): typeof import("node:util") => require("util") as typeof import("node:util");

function isPlain(value: unknown): boolean {
  if (typeof value === "number") return !Object.is(value, -0);
  return typeof value === "string" || typeof value === "boolean" || (value ?? null) === null;
}

function formatted(values: unknown[]): string {
  const [first] = values;
  const hasPlaces = values.length > 1 && typeof first === "string" && first.includes("%");
  return values.every(isPlain) && !hasPlaces
    ? values.map(String).join(" ")
    : util().format(...values);
}

export function consoleOn({ stdout, stderr }: Pick<NodeJS.Process, "stdout" | "stderr">): object {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = "";
  const printer =
    (stream: NodeJS.WritableStream): Print =>
    (...values) => {
      const text = formatted(values);
      stream.write(`${indent}${indent ? text.replaceAll("\n", `\n${indent}`) : text}\n`);
    };
  const [log, error] = [printer(stdout), printer(stderr)];
  const group: Print = (...values) => {
    if (values.length > 0) log(...values);
    indent += "  ";
  };
  const logTime = (label: string = "default"): void =>
    log(`${label}: ${(performance.now() - (starts.get(label) ?? 0)).toFixed(3)}ms`);
  return {
    ...{ log, info: log, debug: log, dirxml: log, error, warn: error, trace: error },
    ...{ group, groupCollapsed: group, timeEnd: logTime, timeLog: logTime },
    groupEnd: (): void => void (indent = indent.slice(2)),
    time: (label: string = "default"): void => void starts.set(label, performance.now()),
    dir: (value: unknown, options?: object): void => log(util().inspect(value, options)),
    table: (data: unknown, columns?: string[]): void =>
      log(typeof data === "object" && data ? tableOf(data, columns, util().inspect) : data),
    assert(isTrue: unknown, ...values: unknown[]): void {
      if (!isTrue) error(`Assertion failed${values.length > 0 ? `: ${formatted(values)}` : ""}`);
    },
    count(label: string = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label: string = "default"): void => void counts.delete(label),
  };
}
