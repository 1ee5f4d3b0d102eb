// The folder of results. Every file is written whole, so a run may be cut off at any point, and nothing of the instructor's is overwritten.
import fs from "node:fs";
import path from "node:path";
import { fileTrouble, InputError } from "../../../grader/base";
import { forUser, writeWhole } from "../../../grader/node";
import { originOfUnsealed } from "../../../migrations/results";
import { takeLock } from "../../setup/lock.js";
import type { Lock } from "../../setup/lock.js";
import { hashOf } from "./hashes";
import { STORE_VERSION } from "./record-format";

/** A file name that is safe everywhere, and differs for ids that differ only in letter case or accents. */
export function fileNameFor(id: string): string {
  return /^[a-z\d][a-z\d_-]{0,59}$/.test(id) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id)
    ? id
    : `${
        id
          .normalize("NFKD")
          .replace(/\p{M}/gu, "")
          .replace(/[^\w]+/g, "-")
          .replace(/^-|-$/g, "")
          .slice(0, 40) || "student"
      }.${hashOf(id).slice(0, 8)}`;
}

/** A page ends with its own hash, which shows whether it has been edited. */
function sealed(page: string): string {
  return `${page}<!-- ${hashOf(page).slice(0, 16)} -->\n`;
}

function originOf(page: string): "ours" | "edited" | "foreign" {
  const [, body] = /^([^]*)<!-- \w{16} -->\s*$/.exec(page) ?? [];
  if (body !== undefined) return sealed(body) === page ? "ours" : "edited";
  return originOfUnsealed(page);
}

export class ResultsFolder {
  /** What the instructor should know about the folder. */
  public readonly notices: string[] = [];
  private lock: Lock | undefined;

  /** @param isDry whether to write nothing */
  public constructor(
    public readonly folder: string,
    public readonly isDry: boolean,
  ) {}

  /** Waits for any other run on this folder, and keeps others out until this process ends. */
  public own(): void {
    if (this.isDry) return;
    const isNew = !fs.existsSync(this.folder);
    try {
      this.lock = takeLock(this.path(".lock"), "grading into the same folder");
    } catch (error) {
      throw new InputError(`Cannot write ${forUser(this.folder)}: ${fileTrouble(error)}.`);
    }
    process.once("exit", () => {
      this.lock?.release();
      if (isNew && this.list("").length === 0)
        fs.rmSync(this.folder, { recursive: true, force: true });
    });
  }

  public path(...parts: string[]): string {
    return path.join(this.folder, ...parts);
  }

  public has(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  public list(folder: string): string[] {
    return fs.statSync(this.path(folder), { throwIfNoEntry: false })?.isDirectory()
      ? fs.readdirSync(this.path(folder))
      : [];
  }

  /** @returns undefined if it is missing or damaged */
  public read<Stored>(
    name: string,
    isSound: (data: unknown) => data is Stored,
  ): Stored | undefined {
    let data: unknown;
    try {
      data = JSON.parse(fs.readFileSync(this.path(name), "utf8"));
    } catch {
      return undefined;
    }
    if (Number((data as { formatVersion?: unknown } | null)?.formatVersion) > STORE_VERSION) {
      throw new InputError(
        `${forUser(this.path(name))} was written by a later Bullseye. Upgrade, or choose another --out.`,
      );
    }
    return isSound(data) ? data : undefined;
  }

  public write(name: string, content: string | Buffer): void {
    if (this.isDry || this.bytesOf(name)?.equals(Buffer.from(content))) return;
    if (this.lock && !this.lock.isOurs())
      throw new InputError(
        `Another run took over ${forUser(this.folder)} while this one was paused. Run the command again.`,
      );
    writeWhole(this.path(name), content);
  }

  public remove(name: string): void {
    if (!this.isDry) fs.rmSync(this.path(name), { force: true });
  }

  /** Keeps a copy under a name such as "grades.edited-1.csv". @returns that name, as the user would type it */
  public keepCopy(name: string, label: string, folder: string = path.dirname(name)): string {
    const { name: stem, ext } = path.parse(name);
    const bytes = this.bytesOf(name) ?? Buffer.alloc(0);
    for (let number = 1; ; number++) {
      const copy = path.join(folder, `${stem}.${label}-${number}${ext}`);
      if (this.bytesOf(copy)?.equals(bytes) === false) continue;
      this.write(copy, bytes);
      return forUser(this.path(copy));
    }
  }

  public isForeignPage(name: string): boolean {
    return this.has(name) && originOf(String(this.bytesOf(name))) === "foreign";
  }

  public writePage(name: string, page: string): void {
    this.keepIfEdited(name);
    this.write(name, sealed(page));
  }

  public removePage(name: string): void {
    if (this.isForeignPage(name)) return;
    this.keepIfEdited(name);
    this.remove(name);
  }

  /** Writes a sheet that people may have edited by mistake. */
  public writeSheet(name: string, text: string | Buffer, hashes: Record<string, string>): void {
    const old = this.bytesOf(name);
    if (old && hashOf(old) !== hashes[name] && !old.equals(Buffer.from(text))) {
      this.notices.push(
        `${name} had been edited; that version is kept as ${this.keepCopy(name, "edited")}. Changes that should last belong in overrides.csv.`,
      );
    }
    this.write(name, text);
    hashes[name] = hashOf(Buffer.from(text));
  }

  private keepIfEdited(name: string): void {
    if (!this.has(name) || originOf(String(this.bytesOf(name))) === "ours") return;
    this.notices.push(
      `${name} had been changed; that version is kept as ${this.keepCopy(name, "edited")}.`,
    );
  }

  private bytesOf(name: string): Buffer | undefined {
    return this.has(name) ? fs.readFileSync(this.path(name)) : undefined;
  }
}
