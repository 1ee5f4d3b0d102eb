// All of a student's work as one zip, which unpacks as work/.
import { unzipSync, zipSync } from "fflate";
import { InputError } from "../../../grader/base/errors";
import { counted } from "../../../grader/base/words";
import type { Course } from "../../../grader/course/course";
import { tidyPath } from "../../../grader/intake/names";
import { inMegabytes, MB } from "../../../grader/limits";
import { keepCopy } from "../../common/folder";
import type { Folder } from "../../common/folder";
import { originals } from "./originals";
import { RECORD_FILE, versionOf, WorkRecord } from "./record";
import type { Version } from "./record";
import { updateFolder } from "./update";

const MAX_BYTES = 300 * MB;
/** The settings name places on one computer. */
const LEFT_OUT =
  /(^|\/)(__MACOSX|node_modules|\.git|\.ipynb_checkpoints)\/|\.DS_Store$|^tsconfig\.json$/;

export function backupOf(work: Folder, names: string[]): Uint8Array {
  return zipSync(
    Object.fromEntries(
      names.filter((name) => !LEFT_OUT.test(name)).map((name) => [`work/${name}`, work.read(name)]),
    ),
  );
}

function unzipped(zip: Uint8Array): [string, Uint8Array][] {
  let bytes = 0;
  const isWanted = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (/[/\\]$/.test(name) || LEFT_OUT.test(name)) return false;
    if ((bytes += originalSize) > MAX_BYTES)
      throw new InputError(
        `That zip unpacks to more than ${inMegabytes(MAX_BYTES)}, so it is not one of your work.`,
      );
    return true;
  };
  try {
    return Object.entries(unzipSync(zip, { filter: isWanted })).map(([name, content]) => [
      tidyPath(name),
      content,
    ]);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError("That file is not a zip, or it is damaged.");
  }
}

/** Its files by their places in work/, whatever the folder around them is called. */
function filesIn(
  zip: Uint8Array,
  course: Course,
): { files: [string, Uint8Array][]; remarks: string[] } {
  const entries = unzipped(zip);
  const known = [...originals(course).keys()];
  const roots = entries.flatMap(([path]) =>
    known
      .filter((name) => `/${path}`.endsWith(`/${name}`))
      .map((name) => path.slice(0, -name.length)),
  );
  roots.sort((a, b) => a.length - b.length);
  const root = roots.find((each) => /(^|\/)work\/$/.test(each)) ?? roots.at(0);
  if (root === undefined)
    throw new InputError(`That zip holds no lesson or file of ${course.title}.`);
  const inside = entries.filter(([path]) => path.startsWith(root));
  const files = inside
    .map(([path, bytes]): [string, Uint8Array] => [path.slice(root.length), bytes])
    .filter(([name]) => !LEFT_OUT.test(name));
  const hasOthers = roots.some((other) => !other.startsWith(root));
  return {
    files,
    remarks: hasOthers ? [`The zip has several copies. This is the one in ${root}.`] : [],
  };
}

/** A lesson's outputs, and the layout of its file, are nobody's work. */
function isAlike(one: Version, other: Version | undefined): boolean {
  const marksOf = ({ cells, digest }: Version): string =>
    cells?.map((cell) => cell.digest).join() ?? digest;
  return other !== undefined && marksOf(one) === marksOf(other);
}

/** Whatever it replaces is kept, unless that is just as it was given. @returns what was done, in sentences */
export function restoreBackup(work: Folder, course: Course, zip: Uint8Array): string[] {
  const { files: all, remarks } = filesIn(zip, course);
  const before = new WorkRecord(work);
  const isAsGiven = (name: string, bytes: Uint8Array): boolean =>
    isAlike(versionOf(name, bytes), before.given(name));
  const isOwn = (name: string): boolean =>
    name !== RECORD_FILE && work.kindOf(name) === "file" && !isAsGiven(name, work.read(name));
  // A zip from another device has blank starters for what was done on this one.
  const files = all.filter(([name, bytes]) => !(isOwn(name) && isAsGiven(name, bytes)));
  const kept: string[] = [];
  for (const [name, bytes] of files) {
    if (isOwn(name) && !isAlike(versionOf(name, work.read(name)), versionOf(name, bytes)))
      kept.push(keepCopy(work, name, work.read(name)));
    work.write(name, bytes);
  }
  // The zip's record tells what its files began as, and ours what the others did.
  const record = new WorkRecord(work);
  const hasRecord = files.some(([name]) => name === RECORD_FILE);
  const restored = new Set(files.map(([name]) => name));
  for (const [name, entry] of before.entries) {
    if (!restored.has(name)) record.entries.set(name, entry);
    else if (!hasRecord) record.entries.delete(name);
  }
  record.save();
  const shown = kept.filter((name) => !name.startsWith("."));
  return [
    `Restored ${counted([...restored].filter((name) => !name.startsWith(".")).length, "file")}.`,
    ...remarks,
    ...(files.length < all.length
      ? [
          `Your work here stays in ${counted(all.length - files.length, "file")} that the zip has only as given.`,
        ]
      : []),
    ...(shown.length > 0 ? [`What you had here is kept as ${shown.join(", ")}.`] : []),
    ...updateFolder(work, course, false).messages,
  ];
}
