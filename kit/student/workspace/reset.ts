import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../../grader/base/errors";
import { listed } from "../../../grader/base/words";
import { readBytes, writeWhole } from "../../../grader/node/files";
import { forUser, fromUser } from "../../../grader/node/paths";
import { workFolder } from "../../common/current-course";
import { remark } from "../../common/output";
import { keepCopy } from "../../common/keep-copy";
import { originals } from "./originals";
import { versionOf, WorkRecord } from "./record";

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

/** Restores one file, after saving what was there. @returns what was done, as a sentence */
export function resetFile(typed: string): string {
  const name = meantFile(typed);
  const file = workFolder(name);
  const original = readBytes(originals().get(name) as string);
  const current = fs.existsSync(file) ? readBytes(file) : undefined;
  const isOriginal = current?.equals(original);
  const backup = current && !isOriginal && keepCopy(file, current);
  if (!isOriginal) writeWhole(file, original);
  const record = new WorkRecord();
  if (record.trouble) remark(record.trouble);
  record.entries.set(name, versionOf(name, original));
  record.save();
  if (isOriginal) return `${forUser(file)} is the original already.`;
  const kept = backup ? ` Your version is kept as ${path.basename(backup)}, beside it.` : "";
  return `Restored ${forUser(file)}.${kept}\nIf it is open in JupyterLab, close it without saving and open it again.`;
}
