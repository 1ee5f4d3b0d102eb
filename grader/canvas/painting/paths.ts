import svgpath from "svgpath";
import { multiply } from "../matrix";
import type { Matrix } from "../matrix";
import { PATH_CALLS } from "../recording";
import type { Call } from "../recording";

/** One piece of a path, with the transform that was in force when it was added. */
export interface Segment {
  name: string;
  args: unknown[];
  transform: Matrix;
}

/** Far beyond any canvas, and well inside the range of the renderers' fixed-point arithmetic. */
export const MAX_COORDINATE = 100_000;
export const MAX_NESTING = 4;

/** The first `count` arguments, kept to a sane size, or undefined where a browser would ignore the call. */
export function numbersIn(args: unknown[], count: number): number[] | undefined {
  const numbers = args.slice(0, count);
  if (numbers.length < count || !numbers.every((value): value is number => Number.isFinite(value)))
    return undefined;
  return numbers.map((value) => Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, value)));
}

/** A recording may come from student code, so nothing about its shape is taken on trust. */
export function callsIn(value: unknown): Call[] {
  return Array.isArray(value)
    ? value.filter((call): call is Call => Array.isArray(call) && typeof call[0] === "string")
    : [];
}

function svgCalls(data: string): Call[] {
  const names: Record<string, string> = {
    M: "moveTo",
    L: "lineTo",
    C: "bezierCurveTo",
    Q: "quadraticCurveTo",
    Z: "closePath",
  };
  const calls: Call[] = [];
  svgpath(data)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...args], _index, x, y) => {
      if (command === "H") calls.push(["lineTo", args[0], y]);
      else if (command === "V") calls.push(["lineTo", x, args[0]]);
      else calls.push([names[command.toUpperCase()], ...args]);
    });
  return calls;
}

/** The segments that one call adds to a path. */
export function segmentsOf([name, ...args]: Call, transform: Matrix, depth: number = 0): Segment[] {
  if (Object.hasOwn(PATH_CALLS, name)) {
    const numbers = numbersIn(args, PATH_CALLS[name]);
    if (!numbers) return [];
    const last = args[numbers.length];
    if (name !== "roundRect")
      return [{ name, args: last === true ? [...numbers, true] : numbers, transform }];
    const radii = Array.isArray(last)
      ? numbersIn(last, Math.min(4, last.length))?.map(Math.abs)
      : undefined;
    return [{ name, args: [...numbers, radii?.length ? radii : 0], transform }];
  }
  if (depth > MAX_NESTING) return [];
  if (name === "svg")
    return svgCalls(String(args[0])).flatMap((call) => segmentsOf(call, transform, depth + 1));
  const placement = name === "addPath" && Array.isArray(args[1]) && numbersIn(args[1], 6);
  if (!placement) return [];
  const placed = multiply(transform, placement as unknown as Matrix);
  return callsIn(args[0]).flatMap((call) => segmentsOf(call, placed, depth + 1));
}
