import * as v from "valibot";
import { withoutRetiredFields } from "../../migrations/assignments";
import { InputError } from "../base/errors";
import { pathOf } from "../base/files";
import { fields, numberFrom, readSettings, text } from "../base/settings-file";
import { listed } from "../base/words";
import { host } from "../host";
import { LIMITS, MB } from "../limits";
import { isHtml, isMarkup } from "../pages/asks";
import { isRun, runsOf } from "../programs/run-files";
import { PROGRAM_FIELDS } from "../programs/settings";
import { STYLE_CATEGORIES } from "../result";
import type { SourceFile } from "../result";
import { STUDENT_TESTS_STEP } from "../student-tests/step";
import type { Course } from "./course";
import { changedFiles, givenFilesOf, loadMeasured, solutionOf } from "./measured";
import type { Measured } from "./measured";
import { hasTestName, isCode } from "./project/file-kinds";
import { isOfTests, loadProject, textsOfProject } from "./project/project";
import type { Project } from "./project/project";
import { reachedBy } from "./project/reach";
import { CHECK_FILE, codeOfSpec, isHiddenSpec, isTestOfSpec } from "./spec-files";

export { isHiddenSpec };

const limitsSchema = fields({
  /** How many times the usual fuel and time a check or a test gets. */
  work: v.optional(numberFrom(1, 1000), 1),
  memoryMb: v.optional(numberFrom(64, LIMITS.mostMemoryMb), LIMITS.guestMemoryBytes / MB),
});

const wrongVersionsSchema = fields({
  /** How many mutants are chosen. */
  most: v.optional(v.pipe(numberFrom(1, 200), v.integer("a whole number")), 30),
  /** Whether students' editions lack them even where the code is given. */
  hidden: v.optional(v.boolean("true or false"), false),
});

/** As the starter's files are named, however it was typed. */
const projectPath = v.pipe(
  text,
  v.transform((name) => name.replaceAll("\\", "/").replace(/^(\.\/)+/, "")),
);

const styleChoice = v.union(
  [v.picklist(["all", "off", "project"]), v.array(v.picklist(STYLE_CATEGORIES))],
  `"all", "off", "project", or a list of any of ${listed(STYLE_CATEGORIES)}`,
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
  /** Whether every skipped test counts. Without it they do where students are plainly meant to unskip them. */
  countSkipped: v.optional(v.boolean("true or false")),
  /** Test files of the starter that are not run. */
  leaveOut: v.optional(v.array(text, "a list of the starter's test files"), []),
  /** The test files that the student writes. They earn points by catching wrong versions of the solution. */
  studentTests: v.optional(
    v.array(projectPath, "a list of the test files that students write"),
    [],
  ),
  wrongVersions: v.optional(wrongVersionsSchema, {}),
  limits: v.optional(limitsSchema, {}),
  style: v.optional(styleChoice),
  /** Further files and folders of the spec that students get. */
  publish: v.optional(v.array(text, "a list of files and folders"), []),
  ...PROGRAM_FIELDS,
});

export interface Assignment extends v.InferOutput<typeof manifestSchema> {
  name: string;
  title: string;
  files: Record<string, string[]>;
  /** The folder of its course. */
  course: string;
  /** Its folder under spec/. */
  folder: string;
  /** The starter's files that are text. */
  starter: SourceFile[];
  project: Project;
  /** The files of the answer that the tests lead to, given ones too. */
  testedFiles: string[];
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

/** The files that a hand-in must have, each with the values that its starter exports. */
function filesOf({
  starter,
  project,
  testedFiles,
  givenFiles,
  studentTests,
}: Omit<Assignment, "files">): Record<string, string[]> {
  const exported = /^export (?:async |abstract )?(?:function\*?|class|const|let|enum)\s+([\w$]+)/gm;
  const isOfFlatStarter = (name: string): boolean =>
    project.tests.length + studentTests.length === 0 &&
    /^[^/.][^/]*(?<!\.d|\.test|\.config)\.ts$/.test(name);
  const asked = testedFiles.filter(
    (name) => (isCode(name) || isMarkup(name)) && !givenFiles.includes(name),
  );
  const names = new Set([
    ...studentTests,
    ...starter.map(({ name }) => name).filter(isOfFlatStarter),
    ...asked,
  ]);
  const exportsOf = (name: string): string[] => {
    const stub = starter.find((file) => file.name === name)?.text ?? "";
    return [...stub.matchAll(exported)].map(([, value]) => value);
  };
  return Object.fromEntries([...names].map((name) => [name, exportsOf(name)]));
}

/** A test that does nothing but start the program, to find the files that the runs lead to. */
function launcherOf(program: string, assignment: string, files: string[]): SourceFile {
  if (!files.includes(program))
    throw new InputError(
      `spec/${assignment}/assignment.json has "${program}" as its program, and starter/${assignment}/ has no such file.`,
    );
  return { name: "<run>.js", text: `require(${JSON.stringify(`./${program}`)});` };
}

/** The HTML and CSS that the student is to write. Without a solution, that may be any page. */
function markupOfAnswer(answerFiles: string[], project: Project): string[] {
  const files =
    answerFiles.length > 0 ? answerFiles.filter(isMarkup) : project.files.filter(isHtml);
  return files.filter((name) => !isOfTests(project, name));
}

/** The starter as a project, and what follows from its tests and its solution. */
function shapeOf(
  course: string,
  name: string,
  { leaveOut, studentTests, program }: Pick<Assignment, "leaveOut" | "studentTests" | "program">,
): Pick<Assignment, "starter" | "project" | "testedFiles" | "givenFiles" | "measured"> {
  const [folder, spec] = ["starter", "spec"].map((parent) => pathOf(course, parent, name));
  const starter = textsOfProject(folder);
  const [solution, measured] = [solutionOf(course, name), loadMeasured(spec)];
  const inSpec = host().files.filesUnder(spec);
  const specCode = inSpec.some(isTestOfSpec) ? codeOfSpec(spec) : [];
  const ofSpec = specCode.filter((file) => isTestOfSpec(file.name));
  const isSpecWhole = inSpec.some(
    (file) => CHECK_FILE.test(file) || ((isTestOfSpec(file) || isRun(file)) && !isHiddenSpec(file)),
  );
  // An edition knows only the names of the solution's files.
  const answerFiles =
    solution.length > 0 ? changedFiles(starter, solution) : (measured?.answerFiles ?? []);
  const project = loadProject(folder, starter, {
    ofSpec,
    helpersOfSpec: specCode,
    isSpecWhole,
    leaveOut,
    answerFiles,
    studentTests,
  });
  const isTest = (file: SourceFile): boolean =>
    project.tests.includes(file.name) || studentTests.includes(file.name);
  const tests = [...starter.filter(isTest), ...ofSpec];
  if (program !== undefined)
    tests.push(launcherOf(program, name, [...starter.map((file) => file.name), ...answerFiles]));
  const answer = [...answerFiles.map((file) => ({ name: file, text: "" })), ...starter];
  return {
    starter,
    project,
    measured,
    testedFiles: [
      ...(tests.length > 0 ? reachedBy(tests, answer, specCode, project) : []),
      ...(project.hasPages ? markupOfAnswer(answerFiles, project) : []),
    ],
    givenFiles:
      solution.length > 0 ? givenFilesOf(starter, solution, project) : (measured?.givenFiles ?? []),
  };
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
  const assignment = {
    ...manifest,
    ...shapeOf(course.folder, name, manifest),
    title: manifest.title ?? titleFor(name),
    name,
    course: course.folder,
    folder,
  };
  return withStudentTests({ ...assignment, files: manifest.files ?? filesOf(assignment) });
}

/** The student's test files are required and never given, and they have a step. */
function withStudentTests(assignment: Assignment): Assignment {
  const { studentTests, files, givenFiles, steps } = assignment;
  if (studentTests.length === 0) return assignment;
  const hasStep = steps.some(({ id }) => id === STUDENT_TESTS_STEP.id);
  return {
    ...assignment,
    files: { ...files, ...Object.fromEntries(studentTests.map((name) => [name, []])) },
    givenFiles: givenFiles.filter((name) => !studentTests.includes(name)),
    steps: hasStep ? steps : [STUDENT_TESTS_STEP, ...steps],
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

/** Whether it is more than TypeScript files in one folder, with their tests in the spec. */
export function isProject(assignment: Assignment): boolean {
  const isFlat = requiredFiles(assignment).every((name) => /^[^/]+\.ts$/.test(name));
  return assignment.project.tests.length + assignment.studentTests.length > 0 || !isFlat;
}

/** The starter with the solution's files in their places. */
export function solvedFiles({ starter }: Assignment, solution: SourceFile[]): SourceFile[] {
  const isReplaced = ({ name }: SourceFile): boolean => solution.some((own) => own.name === name);
  return [...solution, ...starter.filter((file) => !isReplaced(file))];
}

/** The spec's files that have the names of checks or of tests. */
function namedAsTests({ name, folder }: Assignment): string[] {
  const files = host()
    .files.filesUnder(folder)
    .filter((file) => hasTestName(file.replace(/-(?=(spec|test)\.\w+$)/i, ".").toLowerCase()));
  const misnamed = files.find((file) => !CHECK_FILE.test(file) && !isTestOfSpec(file));
  if (misnamed)
    throw new InputError(
      `spec/${name}/${misnamed} would never run. Checks are checks/*.test.ts or checks/*.spec.ts, and ordinary tests are *.test.ts or *.test.js, outside checks/.`,
    );
  return files;
}

export function specFiles(assignment: Assignment): string[] {
  const checks = namedAsTests(assignment).filter((file) => CHECK_FILE.test(file));
  return checks.map((file) => pathOf(assignment.folder, file));
}

/** The ordinary tests, as paths in the project. The spec's lie over the starter's. Each run of a program is one too. */
export function testFiles(assignment: Assignment): string[] {
  const ofSpec = namedAsTests(assignment).filter(isTestOfSpec);
  return [...new Set([...assignment.project.tests, ...ofSpec, ...runsOf(assignment)])];
}

/** Whether code runs under a test runner: the course's ordinary tests, or the student's. */
export function usesTests(assignment: Assignment): boolean {
  return testFiles(assignment).length + assignment.studentTests.length > 0;
}

export function assertStep(assignment: Assignment, step: string): void {
  const steps = assignment.steps.map(({ id }) => id);
  if (!steps.includes(step))
    throw new InputError(
      `${assignment.title} has no step called "${step}"; choose ${listed(steps, "or")}.`,
    );
}
