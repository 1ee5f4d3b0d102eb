// Joins the work in a zip with the work that is here.
import { counted, keepCopy, listed, textIn } from "../../grader/base";
import type { Course } from "../../grader";
import { isClutter } from "../../grader";
import type { Folder } from "../../grader/base";
import { datedFiles } from "./backup";
import type { Backup, TimeOf } from "./backup";
import { RECORD_FILE, versionOf, WorkRecord } from "./record";
import type { Version } from "./record";
import { updateFolder } from "./update";
import { NOTE_FILE, noteIn, withFiles } from "./edit-times";
import type { DatedFile } from "./edit-times";

/** A file that has been worked on both here and in the zip, and is not the same in the two. */
export interface Clash {
  name: string;
  /** When each was last edited. */
  here: number;
  inZip: number;
}

/** A lesson's outputs, and the layout of its file, are nobody's work. */
function isAlike(one: Version, other: Version | undefined): boolean {
  const marksOf = ({ cells, digest }: Version): string =>
    cells?.map((cell) => cell.digest).join() ?? digest;
  return other !== undefined && marksOf(one) === marksOf(other);
}

/** What the zip's files began as. The course may have changed since it was saved. */
function recordIn({ files }: Backup, work: Folder): WorkRecord {
  const bytes = files.find(({ name }) => name === RECORD_FILE)?.bytes;
  return new WorkRecord({
    kindOf: () => bytes && "file",
    read: () => bytes as Uint8Array,
    write: () => undefined,
    nameOf: (name) => work.nameOf(name),
  });
}

interface Sorted {
  /** Missing here, or not worked on here. */
  wanted: DatedFile[];
  clashing: DatedFile[];
  /** Worked on here only. A zip from another device has blank starters for those. */
  blank: DatedFile[];
}

function sortedFiles(work: Folder, course: Course, backup: Backup): Sorted {
  const [ours, theirs] = [new WorkRecord(work), recordIn(backup, work)];
  const sorted: Sorted = { wanted: [], clashing: [], blank: [] };
  for (const file of backup.files.filter(({ name }) => name !== RECORD_FILE)) {
    const { name, bytes } = file;
    const mine = work.kindOf(name) === "file" && versionOf(name, work.read(name));
    const inZip = versionOf(name, bytes);
    if (mine && mine.digest === inZip.digest) continue;
    const given = ours.given(name, course);
    const isBlank = isAlike(inZip, given) || isAlike(inZip, theirs.entries.get(name));
    if (!mine || isAlike(mine, given)) sorted.wanted.push(file);
    else if (isBlank) sorted.blank.push(file);
    else if (!isAlike(mine, inZip)) sorted.clashing.push(file);
  }
  return sorted;
}

export function clashesWith(work: Folder, course: Course, timeOf: TimeOf, backup: Backup): Clash[] {
  return sortedFiles(work, course, backup).clashing.map(({ name, time }) => {
    const [mine] = datedFiles(work, timeOf, [name]);
    return { name, here: mine.time, inZip: time };
  });
}

export function isNewerInZip({ here, inZip }: Clash): boolean {
  return inZip > here;
}

/** The zip's record tells what its files began as, and ours what the others did. */
function recordOrigins(work: Folder, backup: Backup, loaded: DatedFile[]): void {
  const [ours, theirs] = [new WorkRecord(work), recordIn(backup, work)];
  for (const { name } of loaded) {
    const entry = theirs.entries.get(name);
    if (entry) ours.entries.set(name, entry);
    else ours.entries.delete(name);
  }
  ours.save();
}

/**
 * Whatever it replaces is kept, unless that is just as it was given.
 * @param chosen the names of the clashing files that are to come from the zip
 * @returns what was done, in sentences
 */
export function loadBackup(
  work: Folder,
  course: Course,
  backup: Backup,
  chosen: string[],
): string[] {
  const { wanted, clashing, blank } = sortedFiles(work, course, backup);
  const replacing = clashing.filter(({ name }) => chosen.includes(name));
  const copies = replacing.map(({ name }) => keepCopy(work, name, work.read(name)));
  const loaded = [...wanted, ...replacing];
  for (const { name, bytes } of loaded) work.write(name, bytes);
  recordOrigins(work, backup, loaded);
  work.write(NOTE_FILE, JSON.stringify(withFiles(noteIn(textIn(work, NOTE_FILE)), loaded)));

  const shown = (files: DatedFile[]): string[] =>
    files.map(({ name }) => name).filter((name) => !isClutter(name));
  const staying = shown(clashing).filter((name) => !chosen.includes(name));
  const shownCopies = copies.filter((name) => !name.startsWith("."));
  return [
    `Loaded ${counted(shown(loaded).length, "file")}.`,
    ...backup.remarks,
    staying.length > 0 && `You keep the version that was here of ${listed(staying)}.`,
    blank.length > 0 &&
      `Your work here stays in ${counted(blank.length, "file")} that the zip has only as given.`,
    shownCopies.length > 0 && `What you had here is kept as ${shownCopies.join(", ")}.`,
    ...updateFolder(work, course, false).messages,
  ].filter((sentence) => typeof sentence === "string");
}
