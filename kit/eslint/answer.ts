// The hand-in that a linted file is part of. ESLint waits for nothing, so the folder is read at once.
import path from "node:path";
import { contentsOf, handInFrom } from "../../grader";
import type { Assignment, HandIn } from "../../grader";
import { decodeText, InputError } from "../../grader/base";
import { filesUnder, readBytes, readBytesIfThere } from "../../grader/node";

export interface Answer {
  handIn: HandIn;
  /** What the grader calls the file. */
  name: string;
  /** As ESLint has it, and as the grader reads it. */
  typed: string;
  text: string;
}

export function placeIn(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, "/");
}

/**
 * @param typed the file's text, which an editor may not have saved yet
 * @returns undefined if the grader would not read the file
 */
export function answerAround(
  assignment: Assignment,
  folder: string,
  file: string,
  typed: string,
): Answer | undefined {
  const root = path.join(assignment.course, folder);
  const place = placeIn(root, file);
  // ESLint reads every file as UTF-8, so a saved one is taken from its bytes.
  const saved = readBytesIfThere(file);
  const bytes = saved && String(saved) === typed ? saved : Buffer.from(typed);
  const { text } = decodeText(bytes);
  const contents = contentsOf([...new Set([...filesUnder(root), place])].sort(), (name) =>
    name === place ? bytes : readBytes(path.join(root, name)),
  );
  try {
    const handIn = handInFrom(contents, folder, [assignment]);
    // The grader may have given it its proper name.
    const alike = handIn.files.filter((each) => each.text === text);
    const own = alike.find(({ name }) => name === place) ?? alike.at(0);
    return own && { handIn, name: own.name, typed, text };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
