// All of a student's work as one zip, which unpacks as work/.
import { unzipSync, zipSync } from "fflate";
import { decodeText, InputError, textIn } from "../../grader/base";
import type { Course } from "../../grader";
import { inMegabytes, MB, tidyPath } from "../../grader";
import type { Folder } from "../../grader/base";
import { NOTE_FILE, noteIn, withFiles, withTrueTime } from "./edit-times";
import type { DatedFile } from "./edit-times";
import { datesIn } from "./zip-dates";
import { originals } from "./originals";

const MAX_BYTES = 300 * MB;
/** The settings name places on one computer, and earlier versions stay where they were made. */
const LEFT_OUT =
  /(^|\/)(__MACOSX|node_modules|\.git|\.ipynb_checkpoints|\.bullseye\/versions)\/|\.DS_Store$|^tsconfig\.json$/;

/** When the storage last wrote a file. */
export type TimeOf = (name: string) => number;

export interface Backup {
  /** By their places in work/. */
  files: DatedFile[];
  student?: string;
  remarks: string[];
}

/** A student's files, each with the time of its last edit. */
export function datedFiles(work: Folder, timeOf: TimeOf, names: string[]): DatedFile[] {
  const note = noteIn(textIn(work, NOTE_FILE));
  return names.map((name) =>
    withTrueTime({ name, bytes: work.read(name), time: timeOf(name) }, note),
  );
}

export function backupOf(work: Folder, timeOf: TimeOf, student?: string): Uint8Array {
  const names = work.pathsUnder("").filter((name) => !LEFT_OUT.test(name) && name !== NOTE_FILE);
  const files = datedFiles(work, timeOf, names);
  const note = JSON.stringify(withFiles({ formatVersion: 1, student, files: {} }, files));
  const all = [...files, { name: NOTE_FILE, bytes: new TextEncoder().encode(note) }];
  return zipSync(Object.fromEntries(all.map(({ name, bytes }) => [`work/${name}`, bytes])));
}

function unzipped(zip: Uint8Array): DatedFile[] {
  const names: string[] = [];
  let bytes = 0;
  const isWanted = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    names.push(name);
    if (/[/\\]$/.test(name) || LEFT_OUT.test(name)) return false;
    if ((bytes += originalSize) > MAX_BYTES)
      throw new InputError(
        `That zip unpacks to more than ${inMegabytes(MAX_BYTES)}, so it is not one of your work.`,
      );
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(zip, { filter: isWanted }));
    const dates = datesIn(zip);
    return entries.map(([name, content]) => ({
      name: tidyPath(name),
      bytes: content,
      time: dates[names.indexOf(name)] ?? 0,
    }));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(
          'That file is not a zip, or it is damaged. Choose one that "Save all as a zip" made.',
        );
  }
}

/** Finds the work in it, whatever the folder around that is called. */
export function readBackup(zip: Uint8Array, course: Course): Backup {
  const entries = unzipped(zip);
  const known = [...originals(course).keys()];
  const roots = entries.flatMap(({ name: path }) =>
    known
      .filter((name) => `/${path}`.endsWith(`/${name}`))
      .map((name) => path.slice(0, -name.length)),
  );
  roots.sort((a, b) => a.length - b.length);
  const root = roots.find((each) => /(^|\/)work\/$/.test(each)) ?? roots.at(0);
  if (root === undefined)
    throw new InputError(`That zip holds no lesson or file of ${course.title}.`);
  const inside = entries
    .filter(({ name }) => name.startsWith(root))
    .map((file) => ({ ...file, name: file.name.slice(root.length) }));
  const noteBytes = inside.find(({ name }) => name === NOTE_FILE)?.bytes;
  const note = noteIn(noteBytes ? decodeText(noteBytes).text : "");
  const files = inside
    // An archive from then must not be taken for today's.
    .filter(
      ({ name }) => !LEFT_OUT.test(name) && name !== NOTE_FILE && !name.startsWith("hand-in/"),
    )
    .map((file) => withTrueTime(file, note));
  const hasOthers = roots.some((other) => !other.startsWith(root));
  return {
    files,
    student: note.student,
    remarks: hasOthers ? [`The zip has several copies. This is the one in ${root}.`] : [],
  };
}
