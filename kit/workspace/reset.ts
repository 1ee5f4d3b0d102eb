import { digest, keepCopy } from "../../grader/base";
import type { Course } from "../../grader";
import { host } from "../../grader";
import type { Folder } from "../../grader/base";
import { originals } from "./originals";
import { versionOf, WorkRecord } from "./record";

interface Reset {
  isChanged: boolean;
  /** What was done, in sentences. */
  message: string;
}

/** Restores one file, after saving what was there. */
export function restoreFile(work: Folder, course: Course, name: string): Reset {
  const original = host().files.read(originals(course).get(name) as string);
  const current = work.kindOf(name) && work.read(name);
  const isOriginal = current && digest(current) === digest(original);
  const backup = current && !isOriginal && keepCopy(work, name, current);
  if (!isOriginal) work.write(name, original);
  const record = new WorkRecord(work);
  record.entries.set(name, versionOf(name, original));
  record.save();
  const sentences = [
    record.trouble,
    isOriginal ? `${work.nameOf(name)} is the original already.` : `Restored ${work.nameOf(name)}.`,
    backup && `Your version is kept as ${backup.split("/").at(-1)}, beside it.`,
  ];
  return { isChanged: !isOriginal, message: sentences.filter(Boolean).join(" ") };
}
