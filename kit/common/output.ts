import { printable } from "../../grader/base";
import type { RendererName } from "../../grader/canvas";
import { commandLine } from "./command-line";

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these controls as they are, and a terminal would obey them.
  print(printable(JSON.stringify(value, null, 2)));
}

/** Progress, remarks and errors go to standard error. */
export function remark(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return (
    !NO_COLOR &&
    (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb")
  );
}

export function remarkOnRenderer(renderer: RendererName): void {
  if (renderer !== "node-canvas" && !process.env.BULLSEYE_RENDERER) {
    remark(
      `Drawing with ${renderer}, as node-canvas is not installed. Grades are the same; see ${commandLine("doctor")}.`,
    );
  }
}
