// The flags that later runs keep, so that leaving one out moves no score.
import fs from "node:fs";
import { InputError } from "../../../grader/base";
import { forUser, readBytes } from "../../../grader/node";
import type { ClassRecord } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";

type Kept = ClassRecord["kept"];

/** Each file's copy in the results, with which they can be marked on another computer. */
const COPIES = {
  rubric: ".copies/rubric.json",
  late: ".copies/late.json",
  overrides: ".copies/overrides.csv",
};

export function copyKeptFiles(kept: Kept, results: ResultsFolder): void {
  for (const [name, copy] of Object.entries(COPIES)) {
    const file = kept[name as keyof typeof COPIES];
    if (file && fs.existsSync(file)) results.write(copy, readBytes(file));
  }
}

/**
 * A flag that is given replaces the kept one, and an empty one drops it. Ids to remove add up.
 * @param copiesIn where to find the copy of a file that is gone, for a command that has no such flags
 */
export function keptFlags(given: Kept, before: Kept = {}, copiesIn?: ResultsFolder): Kept {
  const file = (name: keyof typeof COPIES): string | undefined => {
    const kept = before[name];
    if (given[name] !== undefined || kept === undefined || fs.existsSync(kept))
      return (given[name] ?? kept) || undefined;
    if (copiesIn?.has(COPIES[name])) return copiesIn.path(COPIES[name]);
    throw new InputError(
      `The last run had --${name} ${forUser(kept)}, which is no longer there. Give ${copiesIn ? "class " : ""}--${name} with its new place, or --${name} none.`,
    );
  };
  const remove =
    given.remove?.length === 0
      ? []
      : [...new Set([...(before.remove ?? []), ...(given.remove ?? [])])];
  return {
    seed: given.seed ?? before.seed,
    rubric: file("rubric"),
    late: file("late"),
    overrides: file("overrides"),
    remove,
  };
}
