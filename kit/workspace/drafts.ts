// What games keep in work/: a file for each key, so that two tabs do not undo each other's.
import { digest, parseJson, textIn } from "../../grader/base";
import type { Folder } from "../../grader/base";
import type { KeptDraft } from "../game-host/page/bridge";
import { OWN_FOLDER } from "./record";

export function storeOf(assignment: string): string {
  return `${OWN_FOLDER}/games/${assignment}`;
}

export function storeFileOf(assignment: string, key: string): string {
  return `${storeOf(assignment)}/${digest(key)}.json`;
}

/** One damaged value must not take the others with it. */
export function keptValues(work: Folder, assignment: string): Record<string, string> {
  const entries = work
    .filesIn(storeOf(assignment))
    // A loaded zip leaves copies of what it replaced.
    .filter((name) => name.endsWith(".json"))
    .map((name) => parseJson(textIn(work, `${storeOf(assignment)}/${name}`)))
    .filter(
      (entry): entry is [string, string] => Array.isArray(entry) && typeof entry[1] === "string",
    );
  return Object.fromEntries(entries);
}

export function hasUnsavedDraft(work: Folder, assignment: string): boolean {
  return Object.values(keptValues(work, assignment)).some(
    (text) => (parseJson(text) as KeptDraft | undefined)?.isSaved === false,
  );
}
