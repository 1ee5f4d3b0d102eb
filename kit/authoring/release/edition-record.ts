// Which files of a folder a release wrote, and how they were.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { RELEASED_EDITION_RECORD } from "../../../aliases/places";
import { fields, InputError, kitFile, messageOf, readSettings } from "../../../grader/base";
import { forUser, writeWhole } from "../../../grader/node";
import { jsonFile } from "../../common/file-map";

const RECORD_FILE = ".edition.json";
const NEVER_WRITTEN = /^(\.git|work|node_modules)(\/|$)|(^|\/)\.{0,2}(\/|$)|[\\:]/i;

const digests = v.record(
  v.pipe(
    v.string(),
    v.check((file) => !NEVER_WRITTEN.test(file), "a file of the edition"),
  ),
  v.string(),
);

const recordSchema = fields({
  formatVersion: v.literal(1, "1"),
  files: digests,
  /** Those of an update that has not finished. */
  writing: v.optional(digests),
  /** The files are those of the first release as it was published. An instructor's own may have differed. */
  isAssumed: v.optional(v.boolean()),
});

export type EditionRecord = v.InferOutput<typeof recordSchema>;

/** It has the first release's framework, but not its tests or answers. */
function isFirstEdition(folder: string): boolean {
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  return (
    has("bin/bullseye.js") && has("kit/release/edition.ts") && !has("solution") && !has("test")
  );
}

export function readEditionRecord(folder: string): EditionRecord {
  const file = path.join(folder, RECORD_FILE);
  if (fs.existsSync(file)) {
    try {
      return readSettings(file, recordSchema);
    } catch (error) {
      throw new InputError(
        `${messageOf(error)}\nNothing was changed. Restore that file with git, or release into a new folder.`,
      );
    }
  }
  if (isFirstEdition(folder)) return readSettings(kitFile(RELEASED_EDITION_RECORD), recordSchema);
  const stats = fs.statSync(folder, { throwIfNoEntry: false });
  const isEmpty = (): boolean =>
    fs.readdirSync(folder).every((name) => [".git", ".DS_Store"].includes(name));
  if (!stats || (stats.isDirectory() && isEmpty())) return { formatVersion: 1, files: {} };
  throw new InputError(
    `${forUser(folder)} is not empty, and is not a students' edition, as it has no ${RECORD_FILE}. Nothing was changed. Choose a new folder.`,
  );
}

export function writeEditionRecord(folder: string, record: EditionRecord): void {
  writeWhole(path.join(folder, RECORD_FILE), jsonFile(record));
}
