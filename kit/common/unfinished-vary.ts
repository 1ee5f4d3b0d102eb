// A course that `vary` has only half changed would grade by two years' values at once.
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../grader/base";
import { commandLine } from "./command-line";

/** It is there from the first change that `vary` makes until the last. */
export function journalFile(course: string): string {
  return path.join(course, "vary-unfinished.json");
}

export function assertNoUnfinishedVary(course: string): void {
  if (fs.existsSync(journalFile(course)))
    throw new InputError(
      `This course is half changed, because vary has not finished. If it is no longer running, put the files back with ${commandLine("vary")}.`,
    );
}
