// Writes the students' edition, into a new folder or over an earlier edition.
import fs from "node:fs";
import path from "node:path";
import { digest, fileTrouble, InputError, keepCopy, listed } from "../../../grader/base";
import { diskFolder, forUser, readBytes, realPath, writeWhole } from "../../../grader/node";
import type { FileMap } from "../../common/file-map";
import { KEPT_FOLDER } from "./edition";
import { readEditionRecord, writeEditionRecord } from "./edition-record";
import type { EditionRecord } from "./edition-record";

export interface EditionChanges {
  isNew: boolean;
  added: string[];
  changed: string[];
  removed: string[];
  /** Edited by hand, and left so, since the course's version has not changed. */
  left: string[];
  /** Edited by hand, and now replaced or removed. Each has the path of its copy. */
  kept: Map<string, string>;
}

type Digests = Record<string, string | undefined>;

function digestAt(file: string): string | undefined {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? digest(readBytes(file)) : undefined;
}

/** Decides everything before anything is written. */
function planFor(folder: string, record: EditionRecord, wanted: Digests): EditionChanges {
  const { files, writing = {}, isAssumed } = record;
  const isNew = Object.keys(files).length === 0;
  const plan: EditionChanges = {
    isNew,
    added: [],
    changed: [],
    removed: [],
    left: [],
    kept: new Map(),
  };
  const inTheWay: string[] = [];
  const trueName = (file: string): string => realPath(path.join(folder, file));
  const leaving = Object.keys(files)
    .filter((file) => !wanted[file])
    .map(trueName);
  for (const file of Object.keys({ ...files, ...writing, ...wanted }).sort()) {
    // Where letter case makes no difference, a renamed file seems to be there already.
    const isRenamed = wanted[file] && leaving.includes(trueName(file));
    const present = isRenamed ? undefined : digestAt(path.join(folder, file));
    if (present === wanted[file]) continue;
    const isOurs = file in files || file in writing || isAssumed;
    const isEdited = present !== undefined && present !== files[file] && present !== writing[file];
    if (present === undefined) plan.added.push(file);
    else if (!isOurs) inTheWay.push(file);
    else if (isEdited && wanted[file] === files[file] && !isAssumed) plan.left.push(file);
    else {
      (wanted[file] ? plan.changed : plan.removed).push(file);
      if (isEdited) plan.kept.set(file, path.join(folder, KEPT_FOLDER, file));
    }
  }
  if (inTheWay.length === 0) return plan;
  throw new InputError(
    `You added ${listed(inTheWay)} to ${forUser(folder)}, and the release now has a different file of that name. Nothing was changed. Rename or remove yours, and release again.`,
  );
}

/** Folders that this leaves empty go too. */
function remove(folder: string, file: string): void {
  try {
    fs.rmSync(path.join(folder, file));
    for (let above = path.dirname(file); above !== "."; above = path.dirname(above)) {
      if (fs.readdirSync(path.join(folder, above)).length > 0) return;
      fs.rmdirSync(path.join(folder, above));
    }
  } catch (error) {
    throw new InputError(
      `Cannot remove ${forUser(path.join(folder, file))}: ${fileTrouble(error)}.`,
    );
  }
}

export function writeEdition(folder: string, edition: FileMap): EditionChanges {
  const record = readEditionRecord(folder);
  const names = [...edition.keys()].sort();
  const files = Object.fromEntries(
    names.map((file) => [file, digest(edition.get(file) as Buffer)]),
  );
  const plan = planFor(folder, record, files);
  // After an interruption, the next run must still know which files are ours.
  writeEditionRecord(folder, { ...record, writing: { ...record.writing, ...files } });
  for (const [file, place] of plan.kept)
    plan.kept.set(file, keepCopy(diskFolder(folder), place, readBytes(path.join(folder, file))));
  for (const file of plan.removed) remove(folder, file);
  for (const file of [...plan.added, ...plan.changed])
    writeWhole(path.join(folder, file), edition.get(file) as Buffer);
  writeEditionRecord(folder, { formatVersion: 1, files });
  return plan;
}
