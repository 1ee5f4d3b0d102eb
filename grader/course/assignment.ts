import * as v from "valibot";
import { withoutRetiredFields } from "../../migrations/assignments";
import { InputError } from "../base/errors";
import { pathOf, readTexts } from "../base/files";
import { fields, numberFrom, readSettings, text } from "../base/settings-file";
import { listed } from "../base/words";
import { host } from "../host";
import { LIMITS, MB } from "../limits";
import { STYLE_CATEGORIES } from "../result";
import type { SourceFile } from "../result";
import type { Course } from "./course";
import { givenFilesOf, loadMeasured, solutionOf } from "./measured";
import type { Measured } from "./measured";

/** The folder makes it a file of checks, whichever the ending. */
const CHECK_FILE = /^checks\/.*\.(spec|test)\.ts$/;
const TEST_FILE = /^[^/]+\.test\.ts$/;

const limitsSchema = fields({
  /** How many times the usual fuel and time a check or a test gets. */
  work: v.optional(numberFrom(1, 1000), 1),
  memoryMb: v.optional(numberFrom(64, LIMITS.mostMemoryMb), LIMITS.guestMemoryBytes / MB),
});

const styleChoice = v.union(
  [v.picklist(["all", "off"]), v.array(v.picklist(STYLE_CATEGORIES))],
  `"all", "off", or a list of any of ${listed(STYLE_CATEGORIES)}`,
);

const manifestSchema = fields({
  formatVersion: v.literal(1, "1"),
  title: v.optional(text),
  files: v.optional(
    v.record(
      v.string(),
      v.array(text, "a list of the names that the file exports"),
      "an object with one entry for each required file",
    ),
  ),
  given: v.optional(v.array(text, "a list of games with given code"), []),
  /** Prose that is shown with the feedback and packed with the code, and is not scored. */
  documents: v.optional(v.array(text, "a list of file names"), []),
  /** Endings of files that `submit` packs for the instructor, and that the grader never reads. */
  attachments: v.optional(v.array(text, "a list of file endings"), []),
  /** Checks that came after the first release. A rubric that was saved without them still works, and gives them no points. */
  laterChecks: v.optional(v.array(text, "a list of the ids of checks"), []),
  steps: v.optional(
    v.array(fields({ id: text, title: text, lesson: v.optional(text) }), "a list of steps"),
    [],
  ),
  /** Whether `xit`, `xtest` and `xdescribe` count like other tests. */
  countXit: v.optional(v.boolean("true or false"), false),
  limits: v.optional(limitsSchema, {}),
  style: v.optional(styleChoice),
  /** Further files and folders of the spec that students get. */
  publish: v.optional(v.array(text, "a list of files and folders"), []),
});

export interface Assignment extends v.InferOutput<typeof manifestSchema> {
  name: string;
  title: string;
  files: Record<string, string[]>;
  /** The folder of its course. */
  course: string;
  /** Its folder under spec/. */
  folder: string;
  starter: SourceFile[];
  /** The starter's files that the solution leaves as they are. A hand-in cannot change them. */
  givenFiles: string[];
  measured?: Measured;
  /** Whether the hand-in is the solution, which gets room to show what it needs. */
  isMeasuring?: boolean;
}

/** "leap-year" is "Leap year". */
export function titleFor(name: string): string {
  return name.replace(/[-_]+/g, " ").replace(/^./, (letter) => letter.toUpperCase());
}

/** The starter's source files, each with the values that it exports. */
function filesOf(starter: SourceFile[]): Record<string, string[]> {
  const exported = /^export (?:async |abstract )?(?:function\*?|class|const|let|enum)\s+([\w$]+)/gm;
  const sources = starter.filter(({ name }) => /^[^/.][^/]*(?<!\.d|\.test)\.ts$/.test(name));
  return Object.fromEntries(
    sources.map(({ name, text }) => [name, [...text.matchAll(exported)].map(([, value]) => value)]),
  );
}

export function loadAssignment(course: Course, name: string): Assignment {
  const names = course.assignmentNames;
  if (!names.includes(name)) {
    const choice = names.length > 0 ? `choose ${listed(names, "or")}` : "the course has none yet";
    throw new InputError(`There is no assignment called "${name}"; ${choice}.`);
  }
  const folder = pathOf(course.folder, "spec", name);
  const file = pathOf(folder, "assignment.json");
  const manifest = host().files.exists(file)
    ? readSettings(file, v.pipe(v.unknown(), v.transform(withoutRetiredFields), manifestSchema))
    : v.parse(manifestSchema, { formatVersion: 1 });
  const starter = readTexts(pathOf(course.folder, "starter", name));
  const [solution, measured] = [solutionOf(course.folder, name), loadMeasured(folder)];
  return {
    ...manifest,
    title: manifest.title ?? titleFor(name),
    files: manifest.files ?? filesOf(starter),
    name,
    course: course.folder,
    folder,
    starter,
    measured,
    givenFiles:
      solution.length > 0 ? givenFilesOf(starter, solution) : (measured?.givenFiles ?? []),
  };
}

export function loadAssignments(course: Course): Assignment[] {
  return course.assignmentNames.map((name) => loadAssignment(course, name));
}

/** The students' edition has no such folder. */
export function solutionFolder({ course, name }: Assignment): string {
  return pathOf(course, "solution", name);
}

export function requiredFiles(assignment: Assignment): string[] {
  return Object.keys(assignment.files);
}

export function isHiddenSpec(file: string): boolean {
  return /\.hidden\.(spec|test)\.ts$/.test(file);
}

/** The files of checks or of ordinary tests, as paths in the assignment's folder. */
function filesLike(pattern: RegExp, { name, folder }: Assignment): string[] {
  const looksLikeTests = /(^|\/)[^./][^/]*[.-](spec|test)\.[cm]?[jt]sx?$/i;
  const files = host()
    .files.filesUnder(folder)
    .filter((file) => looksLikeTests.test(file));
  const misnamed = files.find((file) => !CHECK_FILE.test(file) && !TEST_FILE.test(file));
  if (misnamed)
    throw new InputError(
      `spec/${name}/${misnamed} would never run. Checks are checks/*.test.ts or checks/*.spec.ts, and ordinary tests are spec/${name}/*.test.ts.`,
    );
  return files.filter((file) => pattern.test(file));
}

export function specFiles(assignment: Assignment): string[] {
  return filesLike(CHECK_FILE, assignment).map((file) => pathOf(assignment.folder, file));
}

export function testFiles(assignment: Assignment): string[] {
  return filesLike(TEST_FILE, assignment);
}

export function assertStep(assignment: Assignment, step: string): void {
  const steps = assignment.steps.map(({ id }) => id);
  if (!steps.includes(step))
    throw new InputError(
      `${assignment.title} has no step called "${step}"; choose ${listed(steps, "or")}.`,
    );
}
