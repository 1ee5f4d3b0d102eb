// The lines that the benchmark prints.
import { print } from "../../kit/common/output";

export function row(what: string, figure: string, target: string = "", isMet?: boolean): void {
  print(
    `${what.padEnd(31)} ${figure.padEnd(52)}${target && `${target}: ${isMet ? "met" : "MISSED"}`}`.trimEnd(),
  );
}

export function memoryRow(megabytes: number, limit: number, target: string): void {
  if (megabytes > 0)
    row("  its peak memory", `${Math.round(megabytes)} MB`, target, megabytes <= limit);
}

export function ratioRow(what: string, seconds: number, usual: number, most: number): void {
  const figure = `${seconds.toFixed(2)} s, ${(seconds / usual).toFixed(1)} times as long`;
  row(what, figure, `${most} times`, seconds <= most * usual);
}
