// The files that students get their own copies of in work/.
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../../grader/base/errors";
import { listed } from "../../../grader/base/words";
import { readBytes, writeWhole } from "../../../grader/node/files";
import { filesUnder, forUser, fromUser } from "../../../grader/node/paths";
import { currentCourse, workFolder } from "../../common/current-course";

/** Each file's place in work/, and its original. */
function originals(): Map<string, string> {
  const { folder, lessons } = currentCourse();
  const inFolder = (name: string, files: string[]): [string, string][] =>
    files.map((file) => [file, path.join(folder, name, file)]);
  const starters = filesUnder(path.join(folder, "starter"));
  return new Map([...inFolder("starter", starters), ...inFolder("notebooks", lessons)]);
}

/** Copies whatever is missing from work/, and touches nothing that is there. */
export function fillWork(): string[] {
  const missing = [...originals()].filter(
    ([name]) => !fs.lstatSync(workFolder(name), { throwIfNoEntry: false }),
  );
  for (const [name, original] of missing) writeWhole(workFolder(name), readBytes(original));
  return missing.map(([name]) => name);
}

/** The file that the user means: by its path, its place in work/, or its name alone. */
function meantFile(typed: string): string {
  const names = [...originals().keys()];
  const wanted = typed
    .replaceAll("\\", "/")
    .replace(/^(\.\/)?(work|starter|notebooks)\//, "")
    .toLowerCase();
  const exact = names.filter((name) => workFolder(name) === fromUser(typed));
  const found =
    exact.length > 0
      ? exact
      : names.filter((name) => `/${name.toLowerCase()}`.endsWith(`/${wanted}`));
  if (found.length === 1) return found[0];
  throw new InputError(
    found.length > 1
      ? `"${typed}" could be ${listed(found, "or")}; say which.`
      : `"${typed}" is not a starter file or a lesson; choose one such as ${names[0]} or ${names.at(-1)}.`,
  );
}

function unusedBackupName(file: string): string {
  for (let number = 1; ; number++) {
    const backup = `${file}.${number}.bak`;
    if (!fs.existsSync(backup)) return backup;
  }
}

/** Restores one file, after saving what was there. @returns what was done, as a sentence */
export function resetFile(typed: string): string {
  const name = meantFile(typed);
  const file = workFolder(name);
  const original = readBytes(originals().get(name) as string);
  const current = fs.existsSync(file) ? readBytes(file) : undefined;
  if (current?.equals(original)) return `${forUser(file)} is the original already.`;
  const backup = unusedBackupName(file);
  if (current) writeWhole(backup, current);
  writeWhole(file, original);
  const kept = current ? ` Your version is kept as ${path.basename(backup)}, beside it.` : "";
  return `Restored ${forUser(file)}.${kept}\nIf it is open in JupyterLab, close it without saving and open it again.`;
}
