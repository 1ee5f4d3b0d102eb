// What work/ was last given of each starter file and lesson. It tells a student's changes from the course's.
import * as v from "valibot";
import { host } from "../../grader";
import type { Course } from "../../grader";
import {
  decodeText,
  digest,
  keepCopy,
  parseJson,
  parseNotebook,
  readText,
  textIn,
} from "../../grader/base";
import { firstWorkRecords } from "../../migrations/work";
import type { Folder } from "../../grader/base";
import { cellMarks } from "./lesson-merge";

/** Its dot hides it from JupyterLab, and from the grader. */
export const OWN_FOLDER = ".bullseye";
export const RECORD_FILE = `${OWN_FOLDER}/given.json`;
const FORMAT_VERSION = 1;

const versionSchema = v.object({
  digest: v.string(),
  /** Of a starter that is text, to show what changes in it. */
  text: v.optional(v.string()),
  /** Of a lesson. */
  cells: v.optional(v.array(v.object({ id: v.optional(v.string()), digest: v.string() }))),
});

const entrySchema = v.object({
  ...versionSchema.entries,
  /** The version before, in case an editor that still held it saves it again. */
  earlier: v.optional(versionSchema),
  /** The student has been told that the course dropped it. */
  isGone: v.optional(v.boolean()),
});

const recordSchema = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  files: v.record(v.string(), entrySchema),
});

export type Version = v.InferOutput<typeof versionSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;

export function isLesson(name: string): boolean {
  return name.endsWith(".ipynb");
}

export function versionOf(name: string, bytes: Uint8Array): Version {
  const { text } = decodeText(bytes);
  if (!isLesson(name))
    return { digest: digest(bytes), text: text.includes("\0") ? undefined : text };
  const notebook = parseNotebook(text);
  return { digest: digest(bytes), cells: notebook && cellMarks(notebook, digest) };
}

export class WorkRecord {
  public readonly entries = new Map<string, Entry>();
  /** What the student must be told about the record itself. */
  public readonly trouble?: string;
  /** A later kit wrote it, so this one can neither trust it nor replace it. */
  public readonly isTooNew: boolean = false;
  private released?: Map<string, Entry>;

  public constructor(private readonly work: Pick<Folder, "kindOf" | "read" | "write" | "nameOf">) {
    if (!work.kindOf(RECORD_FILE)) return;
    const data = parseJson(textIn(work, RECORD_FILE)) as { formatVersion?: unknown } | undefined;
    if (v.is(recordSchema, data)) {
      this.entries = new Map(Object.entries(data.files));
    } else if (Number(data?.formatVersion) > FORMAT_VERSION) {
      this.isTooNew = true;
      this.trouble = `${work.nameOf(RECORD_FILE)} was written by a later version of the course, so nothing is brought up to date. Get the latest version.`;
    } else {
      keepCopy(work, RECORD_FILE, work.read(RECORD_FILE));
      this.trouble = `${work.nameOf(RECORD_FILE)}, the list of what you were given, was damaged and is made anew. None of your work is lost, but a lesson may now show a cell twice.`;
    }
  }

  /** A work/ from before there were records was given the files of the first release. */
  public given(name: string, { folder, assignmentNames }: Course): Entry | undefined {
    if (this.entries.has(name)) return this.entries.get(name);
    this.released ??= new Map(
      firstWorkRecords(folder, assignmentNames)
        .filter((file) => host().files.exists(file))
        .flatMap((file) => Object.entries(v.parse(recordSchema, parseJson(readText(file))).files)),
    );
    return this.released.get(name);
  }

  public save(): void {
    const files = Object.fromEntries(this.entries);
    const text = `${JSON.stringify({ formatVersion: FORMAT_VERSION, files })}\n`;
    const isSaved = textIn(this.work, RECORD_FILE) === text;
    if (!isSaved && !this.isTooNew) this.work.write(RECORD_FILE, text);
  }
}
