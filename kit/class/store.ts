// What a run keeps in the folder of results. Every file is written whole, so a run may be cut off at any point.
import fs from "node:fs";
import path from "node:path";
import type { Result } from "../../grader/result";
import { InputError } from "../base/errors";
import { writeWhole } from "../base/files";
import { forUser } from "../base/paths";
import type { Student } from "./download/students";
import { hashOf } from "./hashes";

export const STORE_VERSION = 1;

export interface StudentRecord {
  formatVersion: number;
  student: Student;
  handInHash: string | null;
  assignmentHash: string;
  /** The assignment that was handed in instead of this one. */
  otherAssignment?: string;
  result: Result;
}

/** What the last finished run gave a student, for saying whose score moved and why. */
export interface Standing extends Pick<StudentRecord, "handInHash" | "assignmentHash"> {
  id: string;
  score: number | null;
  changes: string[];
}

export interface ClassRecord {
  formatVersion: number;
  assignment: string;
  /** Flags that later runs keep, so that leaving one out moves no score. */
  kept: { seed?: number; rubric?: string; late?: string; overrides?: string };
  standings: Standing[];
  /** The hash of each sheet as it was written, to tell whether someone has edited it since. */
  sheets: Record<string, string>;
}

/** A file name that is safe everywhere, and differs for ids that differ only in letter case or accents. */
export function fileNameFor(id: string): string {
  return /^[a-z\d][a-z\d_-]{0,59}$/.test(id) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id)
    ? id
    : `${id.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\w]+/g, "-").replace(/^-|-$/g, "").slice(0, 40) || "student"}.${hashOf(id).slice(0, 8)}`;
}

export class Store {
  /** @param isDry whether to write nothing */
  public constructor(public readonly folder: string, private readonly isDry: boolean) {}

  public path(...parts: string[]): string {
    return path.join(this.folder, ...parts);
  }

  public readClass(): ClassRecord | undefined {
    const record = this.read<ClassRecord>("class.json");
    const foreign = ["class.json", "index.html", "grades.csv", "feedback", "results"].find((name) => fs.existsSync(this.path(name)));
    if (!record?.standings && foreign) {
      throw new InputError(`${forUser(this.path(foreign))} would be overwritten, and no readable class.json says that it is from an earlier run. Choose another --out.`);
    }
    return record;
  }

  public readStudent(id: string): StudentRecord | undefined {
    return this.read<StudentRecord>(path.join("results", `${fileNameFor(id)}.json`));
  }

  public write(name: string, content: string | Buffer): void {
    const file = this.path(name);
    if (!this.isDry && !(fs.existsSync(file) && fs.readFileSync(file).equals(Buffer.from(content)))) writeWhole(file, content);
  }

  public remove(name: string): void {
    if (!this.isDry) fs.rmSync(this.path(name), { recursive: true, force: true });
  }

  /** Writes a sheet that people may have edited by mistake. @returns the name under which their version is kept, if they had */
  public writeSheet(name: string, text: string, hashes: Record<string, string>): string | undefined {
    const old = fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name)) : undefined;
    let backup: string | undefined;
    if (old && hashOf(old) !== hashes[name] && !old.equals(Buffer.from(text))) {
      for (let number = 1; !backup || fs.existsSync(this.path(backup)); number++) backup = name.replace(".csv", `.edited-${number}.csv`);
      this.write(backup, old);
    }
    this.write(name, text);
    hashes[name] = hashOf(Buffer.from(text));
    return backup;
  }

  /** A damaged file counts as none, and its work is done again. */
  private read<Stored extends { formatVersion: number }>(name: string): Stored | undefined {
    let stored: Stored | undefined;
    try {
      stored = JSON.parse(fs.readFileSync(this.path(name), "utf8")) as Stored;
    } catch {
      return undefined;
    }
    if (stored?.formatVersion > STORE_VERSION) throw new InputError(`${forUser(this.path(name))} was written by a later Bullseye. Upgrade, or choose another --out.`);
    return stored;
  }
}
