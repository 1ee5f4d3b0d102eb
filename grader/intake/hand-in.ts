import { decodeText, doubtAbout } from "../base/encoding";
import type { Assignment } from "../course/assignment";
import type { SourceFile } from "../result";

/** A hand-in made regular: the required files under their proper names, and whatever else they might import. */
export interface HandIn {
  assignment: Assignment;
  files: SourceFile[];
  /** Every repair that this took. */
  notes: string[];
  /** Those of the notes that tell of a guess, which whoever answers for the grade should see. */
  guesses?: string[];
  /** The files that were too large to read. */
  tooLarge?: string[];
  /** For each file whose encoding is a guess, what it was read as. */
  guessedEncodings?: Record<string, string>;
}

export type OpenHandIn = Required<HandIn>;

export function emptyHandIn(assignment: Assignment): OpenHandIn {
  return { assignment, files: [], notes: [], guesses: [], tooLarge: [], guessedEncodings: {} };
}

export function noteGuess(handIn: OpenHandIn, guess: string): void {
  handIn.notes.push(guess);
  handIn.guesses.push(guess);
}

/** @returns how the file differed from plain UTF-8 */
export function addFile(handIn: OpenHandIn, name: string, bytes: Uint8Array): string[] {
  const decoded = decodeText(bytes);
  handIn.files.push({ name, text: decoded.text });
  if (decoded.isGuess) handIn.guessedEncodings[name] = decoded.encoding;
  const { files, documents } = handIn.assignment;
  if (name in files || documents.includes(name) || /^[^/]+\.ts$/.test(name))
    doubtAbout(name, decoded).forEach((doubt) => noteGuess(handIn, doubt));
  return decoded.oddities;
}
