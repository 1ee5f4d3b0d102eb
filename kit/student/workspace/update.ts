// Brings work/ up to date with the course. The record is saved last, so an interrupted run is simply made again.
import fs from "node:fs";
import { InputError } from "../../../grader/base/errors";
import { readText } from "../../../grader/base/files";
import { counted, listed } from "../../../grader/base/words";
import { readBytes, writeWhole } from "../../../grader/node/files";
import { forUser } from "../../../grader/node/paths";
import { workFolder } from "../../common/current-course";
import { keepCopy } from "../../common/keep-copy";
import { fileUpdate } from "./file-update";
import { sharedCells } from "./lesson-merge";
import { originals } from "./originals";
import { isLesson, OWN_FOLDER, versionOf, WorkRecord } from "./record";
import type { Entry, Version } from "./record";

export const NOTICE_FILE = "WHAT-CHANGED.md";

function statOf(name: string): fs.Stats | undefined {
  return fs.lstatSync(workFolder(name), { throwIfNoEntry: false });
}

/** The newest section goes on top, and nothing is taken out, as the student may have made notes there. */
function addToNotice(section: string): void {
  const file = workFolder(NOTICE_FILE);
  const before = fs.existsSync(file) ? readText(file) : "";
  if (!before.startsWith(section)) writeWhole(file, section + before);
}

function nextEntry(latest: Version, given: Entry | undefined): Entry {
  if (!given || given.digest === latest.digest) return { ...latest, earlier: given?.earlier };
  return { ...latest, earlier: { digest: given.digest, cells: given.cells } };
}

class WorkUpdate {
  public hasNotice = false;
  private readonly record = new WorkRecord();
  private readonly files = originals();
  private readonly copied: string[] = [];
  private readonly waiting: string[] = [];
  private readonly changes: string[] = [];

  public constructor(private readonly isInUse: boolean) {}

  public run(): string[] {
    for (const [name, original] of this.files) {
      try {
        this.update(name, readBytes(original));
      } catch (error) {
        // One file that cannot be read or written must not keep a student from the rest.
        if (!(error instanceof InputError)) throw error;
        this.changes.push(error.message);
      }
    }
    if (this.mayChange()) this.noteGone();
    this.record.save();
    return this.messages();
  }

  private mayChange(): boolean {
    return !this.isInUse && !this.record.isTooNew;
  }

  /** What the student was given and still has, and the course no longer does. */
  private gone(): [string, Entry][] {
    return [...this.record.entries].filter(
      ([name]) => !this.files.has(name) && statOf(name)?.isFile(),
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
    fs.renameSync(workFolder(former), workFolder(name));
    this.record.entries.delete(former);
    this.record.entries.set(name, entry);
    this.record.save();
    this.changes.push(`${former}: it is now called ${name}.`);
  }

  private update(name: string, original: Buffer): void {
    const latest = versionOf(name, original);
    const former = statOf(name) ? undefined : this.formerName(latest);
    if (former && !this.mayChange()) return void this.waiting.push(former[0]);
    if (former) this.rename(former, name);
    const stats = statOf(name);
    if (stats?.isFile()) return this.refresh(name, original, latest);
    // A link or a folder of that name is the student's own arrangement.
    if (stats) return;
    writeWhole(workFolder(name), original);
    this.record.entries.set(name, latest);
    this.copied.push(name);
  }

  private refresh(name: string, original: Buffer, latest: Version): void {
    const copy = readBytes(workFolder(name));
    const given = this.record.given(name);
    const update = fileUpdate({ name, copy, original, latest, given });
    if (update && !this.mayChange()) return void this.waiting.push(name);
    if (update?.content !== undefined) {
      if (isLesson(name) && update.content !== original)
        keepCopy(workFolder(OWN_FOLDER, "before", name), copy);
      writeWhole(workFolder(name), update.content);
    }
    if (update?.notice) {
      addToNotice(update.notice);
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

  private messages(): string[] {
    const { copied, changes, waiting } = this;
    const work = forUser(workFolder());
    return [
      this.record.trouble,
      copied.length > 0 &&
        `Copied ${counted(copied.length, "starter file or lesson", "starter files and lessons")} into ${work}. Those copies are yours to change.`,
      changes.length > 0 && `The course has changed. In ${work}:`,
      ...changes.map((change) => `  ${change}`),
      this.hasNotice &&
        `${forUser(workFolder(NOTICE_FILE))} shows what to change in your own files.`,
      this.isInUse &&
        waiting.length > 0 &&
        `The course has changed ${listed(waiting)}, but JupyterLab is already running and may have your copies open. To get the changes, stop JupyterLab with Ctrl-C in every terminal, and start again.`,
    ].filter((message) => typeof message === "string");
  }
}

/** @param isInUse whether a JupyterLab may have files open. Then missing files are copied, and no other is touched. */
export function updateWork(isInUse: boolean): { messages: string[]; hasNotice: boolean } {
  const update = new WorkUpdate(isInUse);
  const messages = update.run();
  return { messages, hasNotice: update.hasNotice };
}
