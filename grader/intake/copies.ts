// Finds each copy of each assignment among a hand-in's files.
import path from "path-browserify";
import { decodeText } from "../base/encoding";
import { withoutSpaces } from "../base/words";
import { requiredFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import type { SourceFile } from "../result";
import type { Contents, FoundFile } from "./contents";
import type { HandIn } from "./hand-in";
import { isInside, isMeantAs, rootOf } from "./names";

/** Those of a clone, and of an edition of any release. */
const KIT_FOLDERS =
  "aliases dist docs games grader kit migrations notebooks solution spec test tools".split(" ");

/** The files of one assignment that lie in one folder. */
export interface Copy {
  assignment: Assignment;
  folder: string;
  /** For each required name, the files that may be meant. */
  matches: Map<string, FoundFile[]>;
  /** How many of the required files differ from the starter. */
  touched: number;
}

/** A file's text without its layout, for telling whether two files say the same. */
export function withoutLayout(file: FoundFile): string {
  return withoutSpaces(file.bytes ? decodeText(file.bytes).text : file.path);
}

/** Whether a file says the same as the starter's of that name. */
export function isStarter({ name, text }: SourceFile, { starter }: Assignment): boolean {
  return starter.some(
    (stub) => stub.name === name && withoutSpaces(stub.text) === withoutSpaces(text),
  );
}

export function isUntouched(file: FoundFile, name: string, assignment: Assignment): boolean {
  return isStarter({ name, text: withoutLayout(file) }, assignment);
}

/**
 * Leaves out the kit's own folders, where the whole kit was handed in, so that the reference
 * is neither graded nor importable. starter/ stays, for those who worked in it.
 */
export function withoutKit({ files, others }: Contents): FoundFile[] {
  const paths = [...files.map((file) => file.path), ...others];
  const roots = new Set(
    paths.flatMap(
      (file) =>
        /^(.*\/|)(?:bin\/bullseye\.js|spec\/[^/]+\/assignment\.json)$/.exec(file)?.[1] ?? [],
    ),
  );
  // A project may have a course.json of its own, and then has no work/ beside it.
  for (const file of paths.filter((each) => path.basename(each) === "course.json")) {
    const root = file.slice(0, -"course.json".length);
    if (paths.some((each) => each.startsWith(`${root}work/`))) roots.add(root);
  }
  const kitFolders = [...roots].flatMap((root) => KIT_FOLDERS.map((name) => root + name));
  return files.filter((file) => !kitFolders.some((folder) => isInside(file.path, folder)));
}

export function findCopies(files: FoundFile[], assignment: Assignment): Copy[] {
  const copies = new Map<string, Copy>();
  for (const name of requiredFiles(assignment)) {
    for (const file of files.filter((candidate) => isMeantAs(candidate.path, name))) {
      const folder = rootOf(file.path, name);
      const copy = copies.get(folder) ?? {
        assignment,
        folder,
        matches: new Map<string, FoundFile[]>(),
        touched: 0,
      };
      copy.matches.set(name, [...(copy.matches.get(name) ?? []), file]);
      copies.set(folder, copy);
    }
  }
  for (const copy of copies.values()) {
    copy.touched = [...copy.matches].filter(([name, found]) =>
      found.some((file) => !isUntouched(file, name, assignment)),
    ).length;
  }
  return [...copies.values()];
}

export function hasExactName(file: FoundFile, name: string): boolean {
  return path.basename(file.path) === path.basename(name);
}

/** Whether any of the required files differs from its starter. */
export function isTouched({ assignment, files }: HandIn): boolean {
  return files.some((file) => file.name in assignment.files && !isStarter(file, assignment));
}
