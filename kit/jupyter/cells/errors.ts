// Errors as a beginner can use them: their own file and line, and none of the kernel's.
import { asCode } from "../../../grader/base";
import { NOT_STARTED, placeText } from "../../../grader";
import type { CompileError } from "../../../grader";
import { placesIn } from "./places";

const MAX_PLACES = 4;
const MAX_COMPILE_ERRORS = 3;

/** Its message is all that the student is told. */
export class Stopped extends Error {
  public constructor() {
    super("Stopped.");
  }
}

/** Its message is all that the student is told. */
export class DoesNotCompile extends Error {}

/** @param file its place in work/ */
export function doesNotCompileText(file: string, errors: CompileError[]): string {
  const lines = errors
    .slice(0, MAX_COMPILE_ERRORS)
    .map(({ line, message }) => `  ${file}, line ${line}: ${message}`);
  return [
    `${file.split("/").at(-1)} does not compile. Fix it, and run this cell again.`,
    ...lines,
  ].join("\n");
}

export function hidesImportText(name: string, file: string): string {
  return `A cell has made its own ${name}, which hides the one in ${file}. Only the file is graded: move the code there, delete that cell, and run the import cell again.`;
}

function placeTexts(error: Error): string[] {
  return [...new Set(placesIn(error.stack ?? "").flatMap((place) => placeText(place) ?? []))].slice(
    0,
    MAX_PLACES,
  );
}

/** The kind message for a starter's stub, which is no error at all. */
export function notYetText(error: unknown): string | undefined {
  if (!(error instanceof Error) || !error.message.startsWith(`${NOT_STARTED}: `)) return undefined;
  const [place] = placeTexts(error);
  return `Not yet: this needs ${error.message.slice(NOT_STARTED.length + 2)}${place ? ` (${place})` : ""}. Write it, delete its "${NOT_STARTED}" line, and run this cell again.`;
}

export function errorText(error: unknown): string {
  if (!(error instanceof Error)) return `This cell threw ${asCode(error)}`;
  if (error instanceof Stopped || error instanceof DoesNotCompile) return error.message;
  // Cells keep their variables in an object of this name, and what they await passes through their frame.
  const message = error.message
    .replace(/\(0 ?, exports\.(\w+)\)|\bexports\.(\w+)/g, "$1$2")
    .replaceAll("__frame.back(...)", "(await ...)");
  return [`${error.name}: ${message}`, ...placeTexts(error).map((place) => `  in ${place}`)].join(
    "\n",
  );
}

export const NEEDS_ARROW = 'Put "() =>" before the call, as in stepThrough(() => double(21)).';
