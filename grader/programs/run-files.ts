// What the files of spec/<assignment>/runs/ are, by their names.
import { InputError } from "../base/errors";
import { pathOf } from "../base/files";
import { host } from "../host";

const FOLDER = "runs/";

/** A file in one of these is data, whatever its name ends in. */
const IN_FOLDER_OF_RUN = /\.(files|written)\//;

/** Notes, and what editors and systems leave. */
const PASSED_OVER = /\/\.|\/(readme(\.\w+)?|thumbs\.db|desktop\.ini)$|~$|\.(bak|orig)$/i;

/** The files that make up one run, as paths in the spec. Those that are not there are undefined. */
export interface RunFiles {
  input: string;
  output?: string;
  settings?: string;
  /** The files that the program finds, and those that it must write, by the names that it knows them by. */
  given: Record<string, string>;
  written: Record<string, string>;
}

export function isAmongRuns(file: string): boolean {
  return file.startsWith(FOLDER);
}

/** A run goes by its input's file. @param file a path in the spec, or the name of a test's module */
export function isRun(file: string): boolean {
  return /^(<tests>\/)?runs(\/[^./][^/]*)+\.in$/.test(file) && !IN_FOLDER_OF_RUN.test(file);
}

export function isHiddenRun(file: string): boolean {
  return file.endsWith(".hidden.in");
}

/** @param all the files of a spec, or of its runs/ */
export function filesOfRun(input: string, all: string[]): RunFiles {
  const own = input.replace(/\.in$/, "");
  const plain = own.replace(/\.hidden$/, "");
  // The files of X.hidden.in may leave "hidden" out of their names, unless there is an X.in too.
  const stems = all.includes(`${plain}.in`) ? [own] : [own, plain];
  const named = (ending: string): string | undefined =>
    stems.map((stem) => stem + ending).find((file) => all.includes(file));
  const below = (ending: string): Record<string, string> => {
    const inside = (folder: string): string[][] =>
      all
        .filter((file) => file.startsWith(folder) && !file.includes("/."))
        .map((file) => [file.slice(folder.length), file]);
    return Object.fromEntries(stems.flatMap((stem) => inside(stem + ending))) as RunFiles["given"];
  };
  return {
    input,
    output: named(".out"),
    settings: named(".json"),
    given: below(".files/"),
    written: below(".written/"),
  };
}

export function everyFileOf({ input, output, settings, given, written }: RunFiles): string[] {
  const files = [input, output, settings, ...Object.values(given), ...Object.values(written)];
  return files.filter((file) => file !== undefined);
}

/** "2" comes before "10", on every system. */
function inOrder(first: string, second: string): number {
  const [a, b] = [first, second].map((file) =>
    file.replace(/\.in$/, "").replace(/\d+/g, (digits) => digits.padStart(12, "0")),
  );
  return Number(a > b) - Number(a < b);
}

/** @param files those of a spec */
export function runsAmong(files: string[]): RunFiles[] {
  const all = files.filter(isAmongRuns);
  return all
    .filter(isRun)
    .sort(inOrder)
    .map((input) => filesOfRun(input, all));
}

export function filesOfRuns(spec: string): string[] {
  return host()
    .files.filesUnder(pathOf(spec, "runs"))
    .map((file) => FOLDER + file);
}

/**
 * An assignment's runs, by their inputs' files.
 * @throws InputError if a file there would count for nothing
 */
export function runsOf(assignment: { name: string; folder: string; program?: string }): string[] {
  const { name, folder, program } = assignment;
  const all = filesOfRuns(folder);
  const runs = runsAmong(all);
  if (program === undefined) {
    if (runs.length === 0) return [];
    throw new InputError(
      `spec/${name}/${runs[0].input} would never run. Name the file to run in spec/${name}/assignment.json, as in "program": "main.js".`,
    );
  }
  const used = new Set(runs.flatMap(everyFileOf));
  const stray = all.find((file) => !used.has(file) && !PASSED_OVER.test(file));
  if (stray)
    throw new InputError(
      `spec/${name}/${stray} belongs to no run. A run is NAME.in, which may be empty, with NAME.out. It may also have NAME.json, NAME.files/ and NAME.written/.`,
    );
  if (runs.length === 0)
    throw new InputError(
      `${name} has a program and no run. Add one as spec/${name}/runs/NAME.in, with the lines that a person would type.`,
    );
  return runs.map(({ input }) => input);
}
