// Which files of a folder a release wrote, and how they were.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { fields, InputError, messageOf, readSettings } from "../../../grader/base";
import { EDITION_FILE } from "../../../grader";
import { forUser, writeWhole } from "../../../grader/node";
import { firstEditionRecord } from "../../../migrations/editions";
import { jsonFile } from "../../common/file-map";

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

export function readEditionRecord(folder: string): EditionRecord {
  const file = path.join(folder, EDITION_FILE);
  if (fs.existsSync(file)) {
    try {
      return readSettings(file, recordSchema);
    } catch (error) {
      throw new InputError(
        `${messageOf(error)}\nNothing was changed. Restore that file with git, or release into a new folder.`,
      );
    }
  }
  const assumed = firstEditionRecord((name) => fs.existsSync(path.join(folder, name)));
  if (assumed) return readSettings(assumed, recordSchema);
  const stats = fs.statSync(folder, { throwIfNoEntry: false });
  const isEmpty = (): boolean =>
    fs.readdirSync(folder).every((name) => [".git", ".DS_Store"].includes(name));
  if (!stats || (stats.isDirectory() && isEmpty())) return { formatVersion: 1, files: {} };
  throw new InputError(
    `${forUser(folder)} is not empty, and is not a students' edition, as it has no ${EDITION_FILE}. Nothing was changed. Choose a new folder.`,
  );
}

export function writeEditionRecord(folder: string, record: EditionRecord): void {
  writeWhole(path.join(folder, EDITION_FILE), jsonFile(record));
}
