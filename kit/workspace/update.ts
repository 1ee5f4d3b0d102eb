// Brings work/ up to date with the course. The record is saved last, so an interrupted run is simply made again.
import { counted, InputError, keepCopy, listed, textIn } from "../../grader/base";
import { holderOf, host, isClutter, loadAssignment, renamedText } from "../../grader";
import type { Course } from "../../grader";
import type { Folder } from "../../grader/base";
import { fileUpdate } from "./file-update";
import { sharedCells } from "./lesson-merge";
import { originals } from "./originals";
import { isLesson, OWN_FOLDER, versionOf, WorkRecord } from "./record";
import type { Entry, Version } from "./record";

export const NOTICE_FILE = "WHAT-CHANGED.md";

export interface Updated {
  messages: string[];
  /** The same, without the count of new files, which is no news where nobody sees a folder fill up. */
  news: string[];
  hasNotice: boolean;
  /** The files whose update must wait until nothing has them open. */
  waiting: string[];
}

/** The newest section goes on top, and nothing is taken out, as the student may have made notes there. */
function addToNotice(work: Folder, section: string): void {
  const before = textIn(work, NOTICE_FILE);
  if (!before.startsWith(section)) work.write(NOTICE_FILE, section + before);
}

function nextEntry(latest: Version, given: Entry | undefined): Entry {
  if (!given || given.digest === latest.digest) return { ...latest, earlier: given?.earlier };
  return { ...latest, earlier: { digest: given.digest, cells: given.cells } };
}

class WorkUpdate {
  private hasNotice = false;
  private readonly record: WorkRecord;
  private readonly files: Map<string, string>;
  private readonly copied: string[] = [];
  /** Given before, and since moved, renamed or deleted. */
  private readonly missed: string[] = [];
  private readonly waiting: string[] = [];
  private readonly changes: string[] = [];
  private readonly remarks: string[] = [];

  public constructor(
    private readonly work: Folder,
    private readonly course: Course,
    private readonly isInUse: boolean,
  ) {
    this.record = new WorkRecord(work);
    this.files = originals(course);
  }

  public run(): Updated {
    for (const [name, original] of this.files) {
      try {
        this.update(name, host().files.read(original));
      } catch (error) {
        // One file that cannot be read or written must not keep a student from the rest.
        if (!(error instanceof InputError)) throw error;
        this.changes.push(error.message);
      }
    }
    if (this.mayChange()) this.noteGone();
    this.record.save();
    const waiting = this.isInUse ? this.waiting : [];
    return {
      messages: this.messages(this.copied),
      news: this.messages([]),
      hasNotice: this.hasNotice,
      waiting,
    };
  }

  private mayChange(): boolean {
    return !this.isInUse && !this.record.isTooNew;
  }

  /** What the student was given and still has, and the course no longer does. */
  private gone(): [string, Entry][] {
    return [...this.record.entries].filter(
      ([name]) => !this.files.has(name) && this.work.kindOf(name) === "file",
    );
  }

  /** A lesson that the course has renamed is known by most of its cells. */
  private formerName({ cells = [] }: Version): [string, Entry] | undefined {
    return this.gone().find(
      ([, old]) =>
        old.cells && 2 * sharedCells(old.cells, cells) > Math.max(old.cells.length, cells.length),
    );
  }

  private rename([former, entry]: [string, Entry], name: string): void {
    this.work.rename(former, name);
    this.record.entries.delete(former);
    this.record.entries.set(name, entry);
    this.record.save();
    this.changes.push(`${former}: it is now called ${name}.`);
  }

  private update(name: string, original: Uint8Array): void {
    const latest = versionOf(name, original);
    const former = this.work.kindOf(name) ? undefined : this.formerName(latest);
    if (former && !this.mayChange()) return void this.waiting.push(former[0]);
    if (former) this.rename(former, name);
    const kind = this.work.kindOf(name);
    if (kind === "file") return this.refresh(name, original, latest);
    // A link or a folder of that name is the student's own arrangement.
    if (kind) return;
    const holder = this.holderOf(name);
    if (holder) return void this.remarks.push(renamedText(holder, name));
    this.work.write(name, original);
    (this.record.entries.has(name) ? this.missed : this.copied).push(name);
    this.record.entries.set(name, latest);
  }

  /** A blank starter beside a file that the student has renamed would hide their work. */
  private holderOf(name: string): string | undefined {
    const [, folder, file] = /^([^/]+)\/([^/]+)$/.exec(name) ?? [];
    if (!this.course.assignmentNames.includes(folder)) return undefined;
    const files = this.work
      .filesIn(folder)
      .filter((other) => !isClutter(other) && !this.files.has(`${folder}/${other}`))
      .map((other) => ({ name: other, text: textIn(this.work, `${folder}/${other}`) }));
    const holder = files.length > 0 && holderOf(file, loadAssignment(this.course, folder), files);
    return holder ? `${folder}/${holder.name}` : undefined;
  }

  private refresh(name: string, original: Uint8Array, latest: Version): void {
    const copy = this.work.read(name);
    const given = this.record.given(name, this.course);
    const update = fileUpdate({ name, copy, original, latest, given });
    if (update && !this.mayChange()) return void this.waiting.push(name);
    if (update?.content !== undefined) {
      if (isLesson(name) && update.content !== original)
        keepCopy(this.work, `${OWN_FOLDER}/before/${name}`, copy);
      this.work.write(name, update.content);
    }
    if (update?.notice) {
      addToNotice(this.work, update.notice);
      this.hasNotice = true;
    }
    if (update) this.changes.push(`${name}: ${update.message}`);
    if (!update?.isStuck) this.record.entries.set(name, nextEntry(latest, given));
  }

  private noteGone(): void {
    for (const [name, entry] of this.gone().filter(([, { isGone }]) => !isGone)) {
      this.changes.push(`${name}: it is no longer part of the course. Your copy stays.`);
      this.record.entries.set(name, { ...entry, isGone: true });
    }
  }

  private messages(copied: string[]): string[] {
    const { missed, changes } = this;
    const work = this.work.nameOf("");
    return [
      this.record.trouble,
      ...this.remarks,
      missed.length > 0 &&
        `You get ${listed(missed)} afresh, as yours ${missed.length > 1 ? "were" : "was"} missing. If you moved or renamed your own, nothing is lost: move it back over the fresh one.`,
      copied.length > 0 &&
        `Copied ${counted(copied.length, "starter file or lesson", "starter files and lessons")} into ${work}. Those copies are yours to change.`,
      changes.length > 0 && `The course has changed. In ${work}:`,
      ...changes.map((change) => `  ${change}`),
      this.hasNotice && `${this.work.nameOf(NOTICE_FILE)} shows what to change in your own files.`,
    ].filter((message) => typeof message === "string");
  }
}

/** @param isInUse whether a JupyterLab may have files open. Then missing files are copied, and no other is touched. */
export function updateFolder(work: Folder, course: Course, isInUse: boolean): Updated {
  return new WorkUpdate(work, course, isInUse).run();
}
