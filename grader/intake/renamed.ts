// A required file that has been given another name is known by what it exports.
import type { Assignment } from "../course/assignment";
import { noteText } from "../notes";
import type { Note } from "../notes";
import type { SourceFile } from "../result";

export function exportsName({ text }: SourceFile, name: string): boolean {
  return new RegExp(`^export (\\w+ )+${name.replaceAll("$", "\\$")}\\b`, "m").test(text);
}

/** @param files those of one folder */
export function holderOf(
  required: string,
  { files: wanted }: Assignment,
  files: SourceFile[],
): SourceFile | undefined {
  const names = wanted[required] ?? [];
  return files.find(
    (file) =>
      /^[^/]+$/.test(file.name) &&
      !/\.(bak|md|xml)$/.test(file.name) &&
      !Object.hasOwn(wanted, file.name) &&
      names.length > 0 &&
      names.every((name) => exportsName(file, name)),
  );
}

export function renamedText(holder: string, required: string): string {
  return noteText({ kind: "renamed", file: required, holder });
}

/** A note for each required file that is missing or blank, while another file has its code. */
export function renamedFiles(assignment: Assignment, files: SourceFile[]): Note[] {
  const isStarters = ({ name }: SourceFile): boolean => assignment.project.files.includes(name);
  const added = files.filter((file) => !isStarters(file));
  return assignment.starter.flatMap(({ name, text }): Note[] => {
    const own = files.find((file) => file.name === name);
    const holder = (!own || own.text === text) && holderOf(name, assignment, added);
    if (!holder || (own && holder.text === text)) return [];
    return [{ kind: "renamed", file: name, holder: holder.name, hasBlank: own !== undefined }];
  });
}
