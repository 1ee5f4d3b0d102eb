// The required files that are not where the lessons and the grader look, and where they went.
import path from "path-browserify";
import {
  exportsName,
  folderOf,
  host,
  isClutter,
  isMeantAs,
  renamedText,
  requiredFiles,
} from "../../grader";
import type { Assignment } from "../../grader";
import { pathOf, textIn } from "../../grader/base";
import type { Folder } from "../../grader/base";

export type ReadableWork = Pick<Folder, "kindOf" | "pathsUnder" | "read">;

/** Both are places in work/. */
export interface LostFile {
  wanted: string;
  /** The file that has its code now. Absent if none does. */
  holder?: string;
}

/** Code keeps a text's ending when it is renamed, or loses its ending altogether. */
export function mayHoldCode(file: string): boolean {
  return !isClutter(file) && /^(\.([cm]?[jt]sx?|txt))?$/i.test(path.extname(file));
}

export function lostFiles(work: ReadableWork, assignment: Assignment): LostFile[] {
  const placeOf = (name: string): string => `${assignment.name}/${name}`;
  const required = requiredFiles(assignment).map(placeOf);
  const missing = requiredFiles(assignment).filter((name) => !work.kindOf(placeOf(name)));
  if (missing.length === 0) return [];
  const isNear = (file: string): boolean => file.startsWith(placeOf(""));
  // Other files of the starter, and in a course of projects other assignments, may export the same names.
  const isOfCourse = (file: string): boolean =>
    host().files.exists(pathOf(assignment.course, "starter", file));
  const others = work
    .pathsUnder("")
    .filter((file) => mayHoldCode(file) && !required.includes(file) && !isOfCourse(file))
    .sort((one, other) => Number(isNear(other)) - Number(isNear(one)));
  return missing.flatMap((name) => {
    const exports = assignment.files[name];
    const hasItsCode = (file: string): boolean =>
      exports.length > 0 &&
      exports.every((each) => exportsName({ name: file, text: textIn(work, file) }, each));
    const holder =
      others.find(hasItsCode) ??
      others.filter(isNear).find((file) => isMeantAs(file, path.basename(name)));
    // One that the student has yet to make is not lost.
    const wasGiven = assignment.project.files.includes(name);
    return holder || wasGiven ? [{ wanted: placeOf(name), holder }] : [];
  });
}

export function lostText({ wanted, holder }: LostFile): string {
  if (!holder)
    return `${wanted} is missing. If you renamed it, give it that name again. If you deleted it, "Earlier versions" or "Restore a file" in the Course panel brings it back.`;
  if (folderOf(holder) === folderOf(wanted))
    return renamedText(path.basename(holder), path.basename(wanted));
  return `${holder} seems to be ${wanted} in another folder. The lessons and the grader look only in ${wanted}, so move it back.`;
}
