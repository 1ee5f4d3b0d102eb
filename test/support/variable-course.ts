import fs from "node:fs";
import path from "node:path";
import { filesUnder, inPackage } from "../../grader/node/paths";
import { COURSE_FILES } from "./copy-of-kit";
import { folderWith } from "./kit";

/** The bundled course in a folder of its own, away from the kit. */
export function copyOfCourse(): string {
  const folder = folderWith();
  for (const name of COURSE_FILES)
    fs.cpSync(inPackage(name), path.join(folder, name), { recursive: true });
  return folder;
}

/** Every file of a folder, byte for byte. */
export function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(
    filesUnder(folder).map((file) => [file, fs.readFileSync(path.join(folder, file), "latin1")]),
  );
}

export function changedSince(before: Record<string, string>, folder: string): string[] {
  const now = contentsOf(folder);
  return Object.keys({ ...before, ...now }).filter((file) => before[file] !== now[file]);
}

export function editFile(folder: string, name: string, from: string, to: string): void {
  const file = path.join(folder, name);
  const text = fs.readFileSync(file, "utf8");
  if (!text.includes(from)) throw new Error(`${name} does not say ${from}`);
  fs.writeFileSync(file, text.replace(from, to));
}
