import { decodeText } from "../base/encoding";
import type { Assignment } from "../course/assignment";
import type { Note } from "../notes";
import type { SourceFile } from "../result";

/** A hand-in made regular: the required files under their proper names, and whatever else they might import. */
export interface HandIn {
  assignment: Assignment;
  files: SourceFile[];
  /** Every repair and every guess that this took. */
  notes: Note[];
  /** The files that were too large to read. */
  tooLarge?: string[];
  /** For each file whose encoding is a guess, what it was read as. */
  guessedEncodings?: Record<string, string>;
}

export type OpenHandIn = Required<HandIn>;

export function emptyHandIn(assignment: Assignment): OpenHandIn {
  return { assignment, files: [], notes: [], tooLarge: [], guessedEncodings: {} };
}

/** @returns how the file differed from plain UTF-8 */
export function addFile(handIn: OpenHandIn, name: string, bytes: Uint8Array): string[] {
  const decoded = decodeText(bytes);
  handIn.files.push({ name, text: decoded.text });
  if (!decoded.isGuess) return decoded.oddities;
  handIn.guessedEncodings[name] = decoded.encoding;
  const { files, documents } = handIn.assignment;
  if (name in files || documents.includes(name) || /^[^/]+\.ts$/.test(name))
    handIn.notes.push({ kind: "guessed-encoding", file: name, encoding: decoded.encoding });
  return decoded.oddities;
}
