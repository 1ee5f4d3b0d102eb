// Errors as a beginner can use them: their own file and line, and none of the kernel's.
import path from "node:path";
import { inspect } from "node:util";
import { codeOf } from "../../../grader/base/errors";
import { reworded } from "../../../grader/compile/rewording";
import { NOT_STARTED } from "../../../grader/compile/translation";
import type { CellDiagnostic } from "./tslab";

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
  if (codeOf(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return "Stopped.";
  if (!(error instanceof Error)) return `This cell threw ${inspect(error)}`;
  return [
    `${error.name}: ${error.message}`,
    ...placesIn(error).map((place) => `  in ${place}`),
  ].join("\n");
}

export function diagnosticText(
  { code, messageText, fileName, start }: CellDiagnostic,
  cell: string,
): string {
  const plain = reworded(
    code,
    messageText.split("\n"),
    fileName ? "" : (cell.split("\n")[start.line]?.trim() ?? ""),
  );
  const reminder =
    !fileName && [2304, 2552].includes(code)
      ? " If a cell above makes it, run that cell first."
      : "";
  return `${fileName ? `${fileName}, line` : "Line"} ${start.line + 1}: ${plain}${reminder}`;
}
