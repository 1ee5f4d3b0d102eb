// Errors as a beginner can use them: their own file and line, and none of the kernel's.
import path from "node:path";
import { inspect } from "node:util";
import { codeOf, messageOf } from "../../../grader/base/errors";
import { NOT_STARTED } from "../../../grader/compile/translation";
import { DoesNotCompile } from "../kernel/file-errors";
import { Stopped } from "../kernel/interruption";

const MAX_PLACES = 4;

function placesIn(error: Error): string[] {
  const frames = [...(error.stack ?? "").matchAll(/^\s+at (?:.*? \()?(.+\.ts):(\d+):\d+\)?$/gm)];
  return [
    ...new Set(
      frames.map(([, file, line]) => `${path.relative(process.cwd(), file)}, line ${line}`),
    ),
  ].slice(0, MAX_PLACES);
}

/** The kind message for a starter's stub, which is no error at all. */
export function notYetText(error: unknown): string | undefined {
  if (!(error instanceof Error) || !error.message.startsWith(`${NOT_STARTED}: `)) return undefined;
  const [place] = placesIn(error);
  return `Not yet: this needs ${error.message.slice(NOT_STARTED.length + 2)}${place ? ` (${place})` : ""}. Write it, delete its "${NOT_STARTED}" line, and run this cell again.`;
}

export function errorText(error: unknown): string {
  const isInterruption =
    codeOf(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED" ||
    messageOf(error) === "Interrupted asynchronously";
  if (isInterruption) return new Stopped().message;
  if (!(error instanceof Error)) return `This cell threw ${inspect(error)}`;
  if (error instanceof Stopped || error instanceof DoesNotCompile) return error.message;
  // Cells keep their variables in an object of this name.
  const message = error.message.replace(/\(0 ?, exports\.(\w+)\)|\bexports\.(\w+)/, "$1$2");
  return [`${error.name}: ${message}`, ...placesIn(error).map((place) => `  in ${place}`)].join(
    "\n",
  );
}
