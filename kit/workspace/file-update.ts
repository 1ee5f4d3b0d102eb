// Decides what becomes of one file in work/, and writes nothing.
import { decodeText, digest, parseNotebook } from "../../grader/base";
import { cellMarks, isEarlier, mergeLesson, notebookText } from "./lesson-merge";
import { isLesson } from "./record";
import type { Entry, Version } from "./record";
import { starterChange } from "./starter-change";

export interface FileState {
  name: string;
  /** The student's file, and the course's. */
  copy: Uint8Array;
  original: Uint8Array;
  latest: Version;
  given?: Entry;
}

export interface FileUpdate {
  /** For the terminal, to follow the file's name. */
  message: string;
  content?: Uint8Array | string;
  /** A section of the notice that the student is shown. */
  notice?: string;
  /** The update could not be made, and is tried again next time. */
  isStuck?: boolean;
}

function lessonUpdate({ copy, original, latest, given }: FileState): FileUpdate | undefined {
  const [mine, lesson] = [copy, original].map((bytes) => parseNotebook(decodeText(bytes).text));
  const { cells = [], earlier } = given ?? {};
  const hasFallenBack =
    mine && earlier?.cells && isEarlier(cellMarks(mine, digest), earlier.cells, cells);
  if (given?.digest === latest.digest && !hasFallenBack) return undefined;
  if (!lesson)
    return {
      isStuck: true,
      message: "the course's own copy is damaged, so yours is left as it is. Tell your instructor.",
    };
  if (!mine) {
    const message = `it has new text, but your copy is damaged and is left as it is. "Restore a file" in the Course panel gives you a fresh one, and keeps yours beside it.`;
    return { isStuck: true, message };
  }
  const base = (hasFallenBack ? earlier?.cells : undefined) ?? cells;
  const { notebook, isChanged, clashes } = mergeLesson(base, mine, lesson, digest);
  if (!isChanged) return undefined;
  const both =
    clashes > 0
      ? " Where you had changed the same cell, both versions are there, with a note."
      : "";
  return {
    content: notebookText(notebook),
    message: `it has the new text, and your own cells are kept.${both}`,
  };
}

function starterUpdate({ name, latest, given }: FileState): FileUpdate | undefined {
  if (!given || given.digest === latest.digest) return undefined;
  return {
    message: "its starter has changed. Your file is left as you wrote it.",
    notice: starterChange(name, [given.text, latest.text]),
  };
}

/** @returns undefined if there is nothing to do or to say */
export function fileUpdate(state: FileState): FileUpdate | undefined {
  const { name, copy, original, latest, given } = state;
  const mine = digest(copy);
  if (mine === latest.digest) return undefined;
  const isUntouched = mine === given?.digest || mine === given?.earlier?.digest;
  const isSound = !isLesson(name) || latest.cells !== undefined;
  if (isUntouched && isSound)
    return { content: original, message: "you had not changed it, so it is now the new version." };
  return isLesson(name) ? lessonUpdate(state) : starterUpdate(state);
}
