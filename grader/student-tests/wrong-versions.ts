// The wrong versions that a student's tests must catch, as data. kit/authoring/wrong-versions/ chooses them.
import * as v from "valibot";
import { digest } from "../base/digest";
import { InputError, messageOf } from "../base/errors";
import { pathOf } from "../base/files";
import { fields, numberFrom, readSettings, text } from "../base/settings-file";
import { solvedFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { isEdition } from "../course/course";
import { changedFiles, solutionOf } from "../course/measured";
import { isCode, isJson } from "../course/project/file-kinds";
import { host } from "../host";
import type { SourceFile } from "../result";

/** In the spec, among the specimens, which no release holds. `verify` writes it. */
export const CHOSEN_FILE = pathOf("specimens", "wrong-versions.json");
/** In the spec of a release that may have them. Only `release` writes it. */
export const CARRIED_FILE = "wrong-versions.json";

const changeSchema = fields({
  file: text,
  /** For whoever reads the file. */
  line: numberFrom(1, 1e9),
  /** Where `was` begins, counted in characters. */
  at: numberFrom(0, 1e9),
  was: v.string(),
  now: v.string(),
});

const versionSchema = fields({
  /** The kind of a small edit, or "other". */
  kind: text,
  /** The function or file that it is in, by a name that students know. */
  within: text,
  /** The instructor's own words for it, which students read. */
  fault: v.optional(text),
  changes: v.array(changeSchema),
});

const versionsSchema = fields({
  formatVersion: v.literal(1, "1"),
  /** A fingerprint of all that they were chosen from. */
  of: text,
  /** The files that the solution's tests lead to. */
  tested: v.array(text),
  /** Those of them that students do not have. Only an autograder carries these. */
  secret: v.optional(v.array(fields({ name: text, text: v.string() }))),
  versions: v.array(versionSchema),
});

export type Change = v.InferOutput<typeof changeSchema>;
export type WrongVersion = v.InferOutput<typeof versionSchema>;
export type StoredVersions = v.InferOutput<typeof versionsSchema>;

/** The code that the tests are about. */
export interface Versions {
  right: SourceFile[];
  wrong: WrongVersion[];
  /** Whether students lack the right code. */
  isSecret: boolean;
}

/** So that a change has the same place on every system. */
function withPlainLines({ name, text: code }: SourceFile): SourceFile {
  return { name, text: code.replaceAll("\r\n", "\n") };
}

/** @param solution all of it, or the files of it that matter */
export function versionsFrom(
  assignment: Assignment,
  solution: SourceFile[],
  { tested, versions }: Pick<StoredVersions, "tested" | "versions">,
): Versions {
  const changed = changedFiles(assignment.starter, solution);
  const secret = solution.filter(({ name }) => tested.includes(name) && changed.includes(name));
  const right = solvedFiles(assignment, secret).filter(({ name }) => tested.includes(name));
  return { right: right.map(withPlainLines), wrong: versions, isSecret: secret.length > 0 };
}

export function withChanges(right: SourceFile[], changes: Change[]): SourceFile[] {
  const texts = new Map(right.map((file) => [file.name, file.text]));
  for (const { file, at, was, now } of changes) {
    const code = texts.get(file) ?? "";
    texts.set(file, code.slice(0, at) + now + code.slice(at + was.length));
  }
  return [...texts].map(([name, code]) => ({ name, text: code }));
}

/** Changes with anything that could change which versions are chosen. */
export function fingerprintOfVersions(assignment: Assignment): string {
  const { course, name, folder, starter, studentTests, wrongVersions } = assignment;
  const { exists, read } = host().files;
  const specimens = pathOf(folder, "specimens", "wrong.yaml");
  const code = [...starter, ...solutionOf(course, name)]
    .filter((file) => isCode(file.name) || isJson(file.name))
    .map(withPlainLines);
  const settings = [studentTests, wrongVersions.most];
  return digest(JSON.stringify([code, settings, exists(specimens) && digest(read(specimens))]));
}

function readVersions({ folder }: Assignment, name: string): StoredVersions | undefined {
  const file = pathOf(folder, name);
  try {
    return host().files.exists(file) ? readSettings(file, versionsSchema) : undefined;
  } catch (error) {
    throw new InputError(`${messageOf(error)} Delete this file, and verify writes it anew.`);
  }
}

/** @returns undefined if they were never chosen, or if the course has changed since */
export function chosenVersions(assignment: Assignment): StoredVersions | undefined {
  const chosen = readVersions(assignment, CHOSEN_FILE);
  return chosen?.of === fingerprintOfVersions(assignment) ? chosen : undefined;
}

/**
 * @returns undefined in an edition that may not have them
 * @throws if the instructor's own course lacks them, since a grade without them would be wrong
 */
export function loadVersions(assignment: Assignment): Versions | undefined {
  const { course, name } = assignment;
  const solution = solutionOf(course, name);
  const stored =
    solution.length > 0 ? chosenVersions(assignment) : readVersions(assignment, CARRIED_FILE);
  if (stored) return versionsFrom(assignment, stored.secret ?? solution, stored);
  if (isEdition(course)) return undefined;
  throw new Error(
    `The wrong versions of ${name} are not chosen yet, or the assignment has changed since. The instructor can choose them with verify.`,
  );
}

/** Whether students may run their tests on them. */
export function areForStudents({ wrongVersions }: Assignment, { isSecret }: Versions): boolean {
  return !isSecret && !wrongVersions.hidden;
}
