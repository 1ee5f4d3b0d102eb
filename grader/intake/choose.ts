// Decides which assignment, which copy of it and which file of several is meant, or refuses to guess.
import path from "path-browserify";
import { InputError } from "../base/errors";
import { listed } from "../base/words";
import { requiredFiles } from "../course/assignment";
import type { Note } from "../notes";
import type { FoundFile } from "./contents";
import { hasExactName, isUntouched, withoutLayout } from "./copies";
import type { Copy } from "./copies";
import { isInside, rootOf } from "./names";

/** Narrows the candidates by each preference in turn, skipping any that none of them meets. */
export function prefer<T>(
  candidates: T[],
  ...preferences: ((candidate: T, rivals: T[]) => boolean)[]
): T[] {
  return preferences.reduce((left, preference) => {
    const preferred = left.filter((candidate) => preference(candidate, left));
    return preferred.length > 0 ? preferred : left;
  }, candidates);
}

function hasFolder(copy: Copy, pattern: RegExp): boolean {
  return copy.folder.split("/").some((part) => pattern.test(part));
}

const isTouched = (copy: Copy): boolean => copy.touched > 0;
const isInWork = (copy: Copy): boolean => hasFolder(copy, /^work$/i);
const isKitCopy = (copy: Copy): boolean => hasFolder(copy, /^(solution|starter)s?$/i);
const isBackup = (copy: Copy): boolean =>
  hasFolder(copy, /(^|[^a-z])(old|bak|backups?|copy)($|[^a-z])/i);
const nestingOf = (copy: Copy): number => [...copy.matches.values()][0][0].nesting;

/** Such as v1/main.js beside main.js. A folder with the assignment's name is as good a place as the one around it. */
function isKeptInside(inner: Copy, outer: Copy): boolean {
  const isNamed = path.basename(inner.folder).toLowerCase() === inner.assignment.name;
  return isInside(inner.folder, outer.folder) && !isNamed;
}

/** A copy that lies in work/ beats even a touched one that belongs to the kit. */
function likeliest(copies: Copy[]): Copy[] {
  return prefer(
    copies,
    (copy) => !hasFolder(copy, /^solutions?$/i),
    isTouched,
    isInWork,
    (copy) => !isKitCopy(copy),
    (copy) => !isBackup(copy),
  );
}

/** The copies of the one assignment that was worked on. */
export function chooseAssignment(copies: Copy[]): Copy[] {
  const names = [...new Set(likeliest(copies).map((copy) => copy.assignment.name))];
  if (names.length > 1) {
    throw new InputError(
      `The hand-in holds ${listed(names)}; say which to grade with --assignment, as in --assignment ${names[0]}.`,
    );
  }
  return copies.filter((copy) => copy.assignment.name === names[0]);
}

function twoVersions(what: string, places: string[]): InputError {
  return new InputError(
    `The hand-in has different copies of ${what} (${listed(places)}), and nothing says which one counts. Hand in only one.`,
  );
}

function chooseFile(name: string, found: FoundFile[], copy: Copy): FoundFile {
  const best = prefer(
    found,
    (file) => withoutLayout(file) !== "",
    (file) => !isUntouched(file, name, copy.assignment),
    (file) => hasExactName(file, name),
    (file) => path.basename(file.path).toLowerCase() === name.toLowerCase(),
  );
  if (new Set(best.map(withoutLayout)).size > 1)
    throw twoVersions(
      name,
      best.map((file) => file.path),
    );
  return best[0];
}

export interface Choice {
  folder: string;
  files: Map<string, FoundFile>;
  /** Each choice among files that differ. */
  guesses: Note[];
}

/** Picks one file for each required name, from the copies of one assignment. */
export function chooseFiles(copies: Copy[]): Choice {
  const best = prefer(
    likeliest(copies),
    (copy, rivals) => rivals.every((rival) => copy.matches.size >= rival.matches.size),
    // The archive that `submit` wrote may lie beside the newer files that it came from.
    (copy, rivals) => rivals.every((rival) => nestingOf(copy) === 0 || nestingOf(rival) > 0),
    (copy, rivals) => rivals.every((rival) => rival === copy || isKeptInside(rival, copy)),
  );
  const [{ folder, assignment }] = best;
  const files = new Map<string, FoundFile>();
  const guesses: Note[] = [];
  for (const name of requiredFiles(assignment)) {
    // Files may also come one to a folder, or one to an archive.
    const scattered = copies.filter((copy) => !isKitCopy(copy) && !isBackup(copy));
    const holders = prefer(
      [...best, ...scattered].filter((copy) => copy.matches.has(name)),
      (copy) => best.includes(copy),
    );
    const versions = holders.map((copy) => chooseFile(name, copy.matches.get(name) ?? [], copy));
    if (new Set(versions.map(withoutLayout)).size > 1)
      throw twoVersions(name, [...new Set(versions.map((file) => file.path))]);
    if (versions.length === 0) continue;
    const [chosen] = versions;
    files.set(name, chosen);
    if (rootOf(chosen.path, name) !== folder)
      guesses.push({ kind: "other-folder", file: name, path: chosen.path });
    const rivals = copies
      .filter((copy) => isInside(copy.folder, folder) || !isKitCopy(copy))
      .flatMap((copy) => copy.matches.get(name) ?? [])
      .filter(
        (file) =>
          withoutLayout(file) !== withoutLayout(chosen) && !isUntouched(file, name, assignment),
      );
    if (rivals.length > 0)
      guesses.push({
        kind: "rival-code",
        path: chosen.path,
        rivals: rivals.map((file) => file.path),
      });
  }
  return { folder, files, guesses };
}
