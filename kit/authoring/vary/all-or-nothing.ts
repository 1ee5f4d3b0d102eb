// Changes several files, or none of them. Each change is noted first, so that it can be undone after a kill.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { digest, fields, InputError, readSettings, text } from "../../../grader/base";
import { readBytesIfThere, writeWhole } from "../../../grader/node";
import { journalFile } from "../../common/unfinished-vary";

export type Write = (file: string, content: string | Uint8Array) => void;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const isInCourse = (name: string): boolean =>
  !path.isAbsolute(name) && !name.split(/[\\/]/).includes("..");

const stepSchema = fields({
  name: v.pipe(text, v.check(isInCourse, "a file of the course")),
  /** In base64. A new file has none. */
  before: v.optional(v.string()),
  digestAfter: text,
});

type Step = v.InferOutput<typeof stepSchema>;

/**
 * Puts back what the journal lists, and deletes it.
 * @returns the files that someone has edited since, which stay as they are; undefined if there is no journal
 */
export function undoUnfinished(course: string): string[] | undefined {
  if (!fs.existsSync(journalFile(course))) return undefined;
  const steps = readSettings(journalFile(course), v.array(stepSchema, "a list of changes"));
  const edited = new Set<string>();
  for (const { name, before, digestAfter } of steps.reverse()) {
    const file = path.join(course, name);
    const now = readBytesIfThere(file);
    edited.delete(file);
    if (now?.toString("base64") === before) continue;
    if (!now || digest(now) !== digestAfter) edited.add(file);
    else if (before === undefined) fs.rmSync(file);
    else writeWhole(file, Buffer.from(before, "base64"));
  }
  fs.rmSync(journalFile(course));
  return [...edited].sort();
}

/**
 * If the work throws, every file that it wrote is put back.
 * @returns the files that it changed
 */
export function allOrNothing(course: string, work: (write: Write) => void): string[] {
  const steps: Step[] = [];
  const write: Write = (file, content) => {
    const before = readBytesIfThere(file);
    if (before?.equals(Buffer.from(content))) return;
    steps.push({
      name: path.relative(course, file),
      before: before?.toString("base64"),
      digestAfter: digest(content),
    });
    writeWhole(journalFile(course), JSON.stringify(steps));
    writeWhole(file, content);
  };
  // Ctrl-C still ends a program that the work waits for. That is an error like any other.
  const stayAlive = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, stayAlive);
  try {
    work(write);
    fs.rmSync(journalFile(course), { force: true });
    return [...new Set(steps.map(({ name }) => path.join(course, name)))];
  } catch (error) {
    undoUnfinished(course);
    if (error instanceof InputError) throw new InputError(`${error.message}\nNothing was changed.`);
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stayAlive);
  }
}
