// Reads one run from its files.
import * as v from "valibot";
import { InputError } from "../base/errors";
import { pathOf, readText } from "../base/files";
import { readSettings } from "../base/settings-file";
import { titleFor } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { host } from "../host";
import { inMegabytes, LIMITS } from "../limits";
import { everyFileOf, filesOfRun, filesOfRuns } from "./run-files";
import { runSchema } from "./settings";

export interface Run {
  /** Its step's, and its own. */
  titles: [string, string];
  args: string[];
  input: string;
  /** The files that it finds, each with its place on the host. */
  given: Record<string, string>;
  /** Undefined until it has a .out. */
  output: string | undefined;
  exit: number;
  waits?: boolean;
  /** The files that it must write, each with its text. */
  written: Record<string, string>;
}

function titlesOf(input: string, title: string | undefined): Run["titles"] {
  const [name, ...folders] = input
    .replace(/(\.hidden)?\.in$/, "")
    .split("/")
    .reverse();
  const words = name.replace(/^\d+[-_ ]+(?=\p{L})/u, "").replace(/[-_]+/g, " ");
  const step = folders
    .reverse()
    .slice(1)
    .join(" ")
    .replace(/^\d+[-_ ]+(?=\p{L})/u, "");
  return [titleFor(step || "runs"), title ?? (/\p{L}/u.test(words) ? words : `run ${name}`)];
}

function mapped(
  files: Record<string, string>,
  change: (file: string) => string,
): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, change(file)]));
}

/**
 * @param input its .in, as a path in the spec
 * @throws InputError if a file of it is too large, or has a mistake
 */
export function loadRun({ name, folder }: Assignment, input: string): Run {
  const files = filesOfRun(input, filesOfRuns(folder));
  const placeOf = (file: string): string => pathOf(folder, file);
  const read = (file: string): string => readText(placeOf(file));
  const large = everyFileOf(files).find(
    (file) => (host().files.sizeOf(placeOf(file)) ?? 0) > LIMITS.runFileBytes,
  );
  if (large)
    throw new InputError(
      `spec/${name}/${large} is larger than ${inMegabytes(LIMITS.runFileBytes)}, which is the most for a file of a run.`,
    );
  const { title, ...settings } = files.settings
    ? readSettings(placeOf(files.settings), runSchema)
    : v.parse(runSchema, {});
  return {
    ...settings,
    titles: titlesOf(input, title),
    input: read(input),
    given: mapped(files.given, placeOf),
    output: files.output === undefined ? undefined : read(files.output),
    written: mapped(files.written, read),
  };
}
