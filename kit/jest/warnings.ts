// What jest says of an answer as a whole, apart from its tests.
import path from "node:path";
import { isClutter, isGuess, noteText } from "../../grader";
import type { Graded } from "../../grader";
import { filesUnder, forUser } from "../../grader/node";

const MOST_COMPILE_ERRORS = 5;

export function compileErrorsText({ compileErrors }: Graded, work: string): string {
  const shown = compileErrors.slice(0, MOST_COMPILE_ERRORS).map((error) => {
    const column = (error.columns?.[0] ?? 0) + 1;
    const place = `${forUser(path.join(work, error.file))}:${error.line}:${column}`;
    return `${place} - ${error.message}\n    ${error.source.trim()}`;
  });
  const more = compileErrors.length - shown.length;
  return [...shown, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n\n");
}

/** A student who writes a test beside their code expects jest to run it. */
function unrunTests({ checks }: Graded, work: string): string[] {
  return filesUnder(work)
    .filter((name) => /\.(test|spec)\.\w+$/.test(name) && !isClutter(name))
    .filter((name) => checks.every(({ declared }) => declared?.file !== name))
    .map(
      (name) =>
        `${forUser(path.join(work, name))} is not run. Put tests of your own in a folder test/ beside work/.`,
    );
}

/** Type errors that cost nothing, and what is wrong with the files, such as one that has been renamed. */
export function warningsOf(result: Graded, work: string): string[] {
  const notes = (result.noteFacts ?? []).filter(
    (note) => isGuess(note) || note.kind === "unavailable" || note.kind === "unused-file",
  );
  const errors = compileErrorsText(result, work);
  return [...(errors ? [errors] : []), ...notes.map(noteText), ...unrunTests(result, work)];
}
