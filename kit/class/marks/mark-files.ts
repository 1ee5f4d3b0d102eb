// The marks on disk. Each sitting adds lines to a file of its own, so no two people or copies ever write to one file.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { digest, fileTrouble, InputError, parseJson, readText } from "../../../grader/base";
import { filesUnder, forUser, readBytes, writeWhole } from "../../../grader/node";
import { fileNameFor } from "../store/results-folder";
import { entrySchema, Marks } from "../../grades/marks";
import type { Entry } from "../../grades/marks";

const MARKS_FOLDER = "marks";
const FORMAT_VERSION = 1;
const headerSchema = v.object({ formatVersion: v.number(), assignment: v.string() });

function markFilesIn(folder: string): string[] {
  return filesUnder(folder)
    .filter((name) => /(^|\/)[^./][^/]*\.jsonl$/.test(name))
    .map((name) => path.join(folder, name));
}

/** @returns its entries, and a sentence for whatever could not be used */
function readMarkFile(file: string, assignment: string): { entries: Entry[]; troubles: string[] } {
  const lines = readText(file).split("\n");
  const header = parseJson(lines[0]);
  if (!v.is(headerSchema, header))
    return {
      entries: [],
      troubles:
        lines.length > 1
          ? [`${forUser(file)} does not begin as a file of marks does, so it is not used.`]
          : [],
    };
  if (header.formatVersion > FORMAT_VERSION)
    throw new InputError(
      `${forUser(file)} was written by a later Bullseye. Upgrade, so that its marks count.`,
    );
  if (header.assignment !== assignment)
    return {
      entries: [],
      troubles: [`${forUser(file)} holds marks of ${header.assignment}, so it is not used.`],
    };
  const read = lines.map((line) => v.safeParse(entrySchema, parseJson(line)));
  // A last line without its end was cut off while it was being written, and its page sends it again.
  const damaged = read.flatMap(({ success }, index) =>
    success || index === 0 || index === lines.length - 1 || !lines[index].trim() ? [] : [index + 1],
  );
  return {
    entries: read.flatMap((each) => (each.success ? [each.output] : [])),
    troubles: damaged.map(
      (line) => `${forUser(file)}, line ${line} is damaged, so that mark is not used.`,
    ),
  };
}

export class MarkFiles {
  public readonly marks = new Marks();
  /** In the order in which they were read. */
  public readonly entries: Entry[] = [];
  private readonly read = new Map<string, { size: number; troubles: string[] }>();
  private readonly folder: string;
  private ownFile: string | undefined;

  public constructor(
    results: string,
    private readonly assignment: string,
  ) {
    this.folder = path.join(results, MARKS_FOLDER);
    this.refresh();
  }

  public get troubles(): string[] {
    return [...this.read.values()].flatMap(({ troubles }) => troubles);
  }

  /** Takes in what others have written. */
  public refresh(): void {
    for (const file of markFilesIn(this.folder)) {
      const { size } = fs.statSync(file);
      if (this.read.get(file)?.size === size) continue;
      const { entries, troubles } = readMarkFile(file, this.assignment);
      this.read.set(file, { size, troubles });
      this.entries.push(...entries.filter((entry) => this.marks.add(entry)));
    }
  }

  /** They are on the disk when this returns. */
  public append(entries: Entry[]): void {
    const fresh = entries.filter(({ id }) => !this.marks.has(id));
    if (fresh.length === 0) return;
    const isBegun = this.ownFile !== undefined && fs.existsSync(this.ownFile);
    const day = new Date().toLocaleDateString("sv");
    const file = isBegun
      ? (this.ownFile as string)
      : path.join(
          this.folder,
          `${fileNameFor(fresh[0].by.toLowerCase())} ${day} ${randomBytes(4).toString("hex")}.jsonl`,
        );
    const lines = [
      ...(isBegun ? [] : [{ formatVersion: FORMAT_VERSION, assignment: this.assignment }]),
      ...fresh,
    ];
    // After a write that failed half-way, the next goes to a new file.
    this.ownFile = undefined;
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      fs.appendFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""), {
        flush: true,
      });
    } catch (error) {
      throw new InputError(`Cannot write ${forUser(file)}: ${fileTrouble(error)}.`);
    }
    this.ownFile = file;
    this.refresh();
  }

  /**
   * @param source a copy of the results, its folder of marks, or one file of them
   * @returns how many entries are new, or undefined if it holds no file of marks
   */
  public merge(source: string): number | undefined {
    const inner = path.join(source, MARKS_FOLDER);
    const isFile = fs.statSync(source, { throwIfNoEntry: false })?.isFile();
    const files = isFile ? [source] : markFilesIn(fs.existsSync(inner) ? inner : source);
    if (files.length === 0) return undefined;
    const all = files.map((file) => ({ file, ...readMarkFile(file, this.assignment) }));
    const unusable = all.find(
      ({ entries, troubles }) => entries.length === 0 && troubles.length > 0,
    );
    if (unusable) throw new InputError(`${unusable.troubles[0]} Nothing was merged.`);
    const before = this.entries.length;
    for (const { file } of all.filter(({ entries }) =>
      entries.some(({ id }) => !this.marks.has(id)),
    )) {
      const bytes = readBytes(file);
      writeWhole(
        path.join(
          this.folder,
          `${path.parse(file).name} merged ${digest(bytes).slice(0, 8)}.jsonl`,
        ),
        bytes,
      );
    }
    this.refresh();
    return this.entries.length - before;
  }
}
