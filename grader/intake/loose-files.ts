// Some LMSs drop folders, and some students send only what is inside src/. This puts such files back where the project has them.
import path from "path-browserify";
import { isProject, requiredFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { isCode } from "../course/project/file-kinds";
import { filesMeantBy, importsIn, placeOfImport } from "../course/project/imports";
import type { SourceFile } from "../result";
import type { FoundFile } from "./contents";
import type { OpenHandIn } from "./hand-in";
import { folderOf, isInside, isMeantAs, rootOf } from "./names";

/** Copies of the course's, and what a compiler made. */
const NOT_AN_ANSWER = /(^|\/)(starters?|solutions?|dist|build)\//i;

function onlyOne<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** The one that has the name, and whose folders, as far as it has any, end as the wanted one's do. */
function meantAs(wanted: string, files: FoundFile[]): FoundFile | undefined {
  const alike = files.filter((file) => isMeantAs(file.path, path.basename(wanted)));
  const inFolder = alike.filter(
    (file) => path.basename(folderOf(file.path)) === path.basename(folderOf(wanted)),
  );
  return onlyOne(alike) ?? onlyOne(inFolder);
}

/** It has lost some or all of its folders. A file in a wrong folder has not: Node would not find that one either. */
function isLooseCopy(file: string, wanted: string): boolean {
  return (
    `/${folderOf(wanted)}`.endsWith(folderOf(file) && `/${folderOf(file)}`) &&
    isMeantAs(file, path.basename(wanted))
  );
}

/** @returns the same files, with each loose required one under the path that it should have had */
export function withLooseFilesPlaced(files: FoundFile[], assignment: Assignment): FoundFile[] {
  const { project } = assignment;
  const required = requiredFiles(assignment);
  const known = [...new Set([...required, ...project.files])];
  const own = files.filter((file) => !NOT_AN_ANSWER.test(file.path));
  const roots = required.flatMap((name) =>
    own.filter((file) => isMeantAs(file.path, name)).map((file) => rootOf(file.path, name)),
  );
  const isThere = (name: string): boolean => own.some((file) => isMeantAs(file.path, name));
  const isInPlace = (file: FoundFile): boolean =>
    known.some(
      (name) => (name.includes("/") || required.includes(name)) && isMeantAs(file.path, name),
    );
  const loose = own.filter((file) => !isInPlace(file));
  const places = new Map<FoundFile, string>();
  const hasNamesake = (name: string): boolean =>
    required.some((other) => other !== name && path.basename(other) === path.basename(name));
  for (const name of required.filter((each) => !isThere(each) && !hasNamesake(each))) {
    const file = meantAs(name, loose);
    if (file) places.set(file, name);
  }
  if (places.size === 0) return files;

  const folders = [...places.keys()].map((file) => folderOf(file.path));
  const root =
    roots.at(0) ??
    folders.find((folder) => folders.every((other) => isInside(other, folder))) ??
    "";
  return files.map((file) => {
    const name = places.get(file);
    return name ? { ...file, path: path.join(root, name), sentAs: file.path } : file;
  });
}

/** A file that the student added goes where their code imports it from, if nothing is there. */
export function placeLooseHelpers({ assignment, files, notes }: OpenHandIn): void {
  if (!isProject(assignment)) return;
  const { project } = assignment;
  const reached = new Set(files.filter(({ name }) => name in assignment.files));
  // This also visits the files that are added on the way.
  for (const { name: from, text } of reached) {
    for (const specifier of isCode(from) ? importsIn(text) : []) {
      const place = placeOfImport(from, specifier, project.aliases);
      const names = place && !place.startsWith("../") ? filesMeantBy(place, from) : [];
      const present = files.find(({ name }) => names.includes(name));
      if (present) reached.add(present);
      if (present || names.some((name) => project.files.includes(name))) continue;
      const loose = files.filter(
        (file) => !reached.has(file) && !project.files.includes(file.name),
      );
      const fitting = (name: string): SourceFile | undefined =>
        onlyOne(loose.filter((file) => isLooseCopy(file.name, name)));
      const name = names.find(fitting);
      const file = name && fitting(name);
      if (!name || !file) continue;
      notes.push({ kind: "other-name", file: name, sentAs: file.name });
      file.name = name;
      reached.add(file);
    }
  }
}
