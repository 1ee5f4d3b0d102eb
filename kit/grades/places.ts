// Where a comment belongs once the student has handed in again.
import { diffLinesRaw } from "jest-diff";
import type { SourceFile } from "../../grader";
import type { Remark } from "./marks";

export interface ComparedLine {
  change: "same" | "removed" | "added";
  text: string;
  /** Its number in each version that has it. */
  before?: number;
  now?: number;
}

/** Both versions as one list of lines. A change of indentation alone is none. */
export function comparedLines(before: string, now: string): ComparedLine[] {
  const [old, fresh] = [before, now].map((text) => (text === "" ? [] : text.trimEnd().split("\n")));
  const trimmed = (lines: string[]): string[] => lines.map((line) => line.trim());
  let [oldLine, freshLine] = [0, 0];
  return diffLinesRaw(trimmed(old), trimmed(fresh)).map(({ 0: sign }): ComparedLine => {
    if (sign < 0) return { change: "removed", text: old[oldLine], before: ++oldLine };
    if (sign > 0) return { change: "added", text: fresh[freshLine], now: ++freshLine };
    return { change: "same", text: fresh[freshLine], before: ++oldLine, now: ++freshLine };
  });
}

/** Letters and digits only, so that a passage is found whatever its line breaks and Markdown. */
function bare(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "");
}

function lineOfQuote(text: string, quote: string): number | undefined {
  const at = bare(quote) === "" ? -1 : bare(text).indexOf(bare(quote));
  if (at < 0) return undefined;
  let letters = 0;
  return text.split("\n").findIndex((line) => (letters += bare(line).length) > at) + 1;
}

function placesOf(files: SourceFile[], code: string): { file: string; line: number }[] {
  return files.flatMap(({ name, text }) =>
    text
      .split("\n")
      .flatMap((each, index) => (each.trim() === code ? [{ file: name, line: index + 1 }] : [])),
  );
}

/**
 * The remark at its place in the files as they are now, or else marked as gone.
 * @param before the files on which it was made, if they are known
 */
export function followed(remark: Remark, now: SourceFile[], before: SourceFile[] = []): Remark {
  const { file, line, quote } = remark;
  if (file === undefined || line === undefined) return remark;
  const [oldText, newText] = [before, now].map(
    (files) => files.find(({ name }) => name === file)?.text ?? "",
  );
  const code =
    oldText
      .split("\n")
      .at(line - 1)
      ?.trim() ?? "";
  const kept = comparedLines(oldText, newText).find((each) => each.before === line)?.now;
  const quoted = quote === undefined ? undefined : lineOfQuote(newText, quote);
  // Words that were chosen across a link are not found in the source, and then only their line can tell.
  const goesByLine = quote === undefined || (oldText !== "" && !lineOfQuote(oldText, quote));
  const found = goesByLine ? kept : quoted && (kept ?? quoted);
  if (found) return { ...remark, line: found };
  // Code that was moved is known again only if there is no other like it.
  const places = placesOf(now, code);
  const isUnique = places.length === 1 && placesOf(before, code).length === 1;
  if (quote === undefined && code !== "" && isUnique) return { ...remark, ...places[0] };
  return { ...remark, line: undefined, quote: quote ?? (code || undefined), isGone: true };
}
