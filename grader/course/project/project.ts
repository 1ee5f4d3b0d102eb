// What a starter is as a project: its files, its tests, their runner, and the packages that it lists.
import { pathOf, readText } from "../../base/files";
import { host } from "../../host";
import { asksForPages } from "../../pages/asks";
import type { SourceFile } from "../../result";
import { declaresTests, hasTestName, isBulk, isInTestFolder } from "./file-kinds";
import { filesMeantBy } from "./imports";
import type { Alias } from "./imports";
import { runnerOf, settingsOf } from "./runner-settings";
import type { Runner, RunnerSettings } from "./runner-settings";
import { asSettings, settingsIn } from "./static-settings";
import { supportAmong } from "./test-support";

/** A file that looks like a test, and is not run. */
export interface UnrunTest {
  file: string;
  because: "configuration" | "name" | "left-out" | "students-own" | "solution";
}

export interface Project extends Pick<
  RunnerSettings,
  "environment" | "environmentOptions" | "timeoutMs" | "beforeEach"
> {
  /** Every file of the starter, as a path in it. */
  files: string[];
  runner: Runner;
  /** The starter's test files that are run. The spec may add others. */
  tests: string[];
  unrunTests: UnrunTest[];
  /** What serves the tests: helpers, set-up files, mocks, snapshots and their data. */
  testSupport: string[];
  /** The files and packages that are imported before each test file. */
  setup: string[];
  aliases: Alias[];
  /** Present if any test asks for a web page. */
  hasPages?: true;
  /** The versions that package.json asks for, by package. */
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** What decides which tests run, beside the starter itself. */
export interface TestChoice {
  /** The spec's own tests. */
  ofSpec: SourceFile[];
  helpersOfSpec: SourceFile[];
  /** Whether the spec has checks or visible tests, and so can grade by itself. */
  isSpecWhole: boolean;
  leaveOut: string[];
  /** These are the student's answer, and no tests of the course. */
  studentTests: string[];
  /** The files that the student writes, where that is known. */
  answerFiles: string[];
}

const NO_PART = ["node_modules", ".git", ".ipynb_checkpoints"];

/** Every file of a project's folder, without installed packages or git's records. */
export function filesOfProject(folder: string): string[] {
  const { filesIn, filesUnder, namesIn } = host().files;
  const files = filesIn(folder);
  const inner = namesIn(folder).filter((name) => !NO_PART.includes(name) && !files.includes(name));
  const below = (name: string): string[] =>
    host().files.sizeOf(pathOf(folder, name)) === undefined ? filesUnder(pathOf(folder, name)) : [];
  return [...files, ...inner.flatMap((name) => below(name).map((file) => pathOf(name, file)))]
    .filter((file) => !file.split("/").some((part) => NO_PART.includes(part)))
    .sort();
}

/** The files of a project's folder that are text. */
export function textsOfProject(folder: string): SourceFile[] {
  const names = filesOfProject(folder).filter((name) => !isBulk(name));
  return names.map((name) => ({ name, text: readText(pathOf(folder, name)) }));
}

function looksLikeTest({ name, text }: SourceFile): boolean {
  if (/(^|\/)\./.test(name) || !/\.[cm]?[jt]sx?$/.test(name)) return false;
  return hasTestName(name) || declaresTests(text);
}

function hasUsualPlace(name: string): boolean {
  return hasTestName(name) || isInTestFolder(name) || /(^|\/)test[-_]|[-_]test\.\w+$/.test(name);
}

function versionsIn(field: unknown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(asSettings(field)).map(([name, version]) => [name, String(version)]),
  );
}

export function loadProject(folder: string, starter: SourceFile[], choice: TestChoice): Project {
  const files = filesOfProject(folder);
  const manifest = settingsIn(starter, /^package\.json$/) ?? {};
  const candidates = starter.filter(looksLikeTest);
  const runner = runnerOf(starter, manifest, [...candidates, ...choice.ofSpec]);
  const { includes, excludes, aliases = [], ...settings } = settingsOf(runner, starter, manifest);
  const whyUnrun = (name: string): UnrunTest["because"] | undefined => {
    if (choice.leaveOut.includes(name)) return "left-out";
    // A flat starter whose spec does the grading has its tests as examples.
    if (choice.isSpecWhole && name.endsWith(".ts") && !files.includes("package.json"))
      return "students-own";
    if (/(^|\/)solutions?\//i.test(name)) return "solution";
    if (excludes?.(name) || includes?.(name) === false) return "configuration";
    return includes || hasUsualPlace(name) ? undefined : "name";
  };
  const judged = candidates
    .filter(({ name }) => !choice.studentTests.includes(name))
    .map(({ name }) => ({ file: name, because: whyUnrun(name) }));
  const tests = judged.filter(({ because }) => !because).map(({ file }) => file);
  // Mocha loads every script in test/, so one without tests can prepare for the others.
  const isLoadedAnyway = (name: string): boolean =>
    runner === "mocha" &&
    /^test\/[^/]+\.[cm]?js$/.test(name) &&
    includes?.(name) !== false &&
    !choice.studentTests.includes(name) &&
    candidates.every((test) => test.name !== name);
  const named = settings.setup.map(
    (place) => filesMeantBy(place, "setup.js").find((name) => files.includes(name)) ?? place,
  );
  const setup = [...new Set([...named, ...files.filter(isLoadedAnyway)])];
  const served = [...tests, ...choice.studentTests.filter((name) => files.includes(name))];
  const testSupport =
    served.length > 0
      ? supportAmong(starter, { tests: served, setup, aliases }, choice.answerFiles)
      : [];
  const isUnrun = (each: { file: string; because?: string }): each is UnrunTest =>
    each.because !== undefined && !(each.because === "name" && testSupport.includes(each.file));
  const ofTests = starter.filter(({ name }) => [...served, ...testSupport].includes(name));
  const hasPages = asksForPages([...ofTests, ...choice.ofSpec, ...choice.helpersOfSpec], settings);
  return {
    ...settings,
    ...(hasPages && { hasPages }),
    files,
    runner,
    tests,
    unrunTests: judged.filter(isUnrun),
    testSupport,
    setup,
    aliases,
    dependencies: versionsIn(manifest.dependencies),
    devDependencies: versionsIn(manifest.devDependencies),
  };
}

/** Whether a file of the starter is a test or serves one. The course's copy of these is always used. */
export function isOfTests({ tests, testSupport, unrunTests }: Project, name: string): boolean {
  const isUnrun = unrunTests.some(({ file, because }) => file === name && because !== "name");
  return isUnrun || tests.includes(name) || testSupport.includes(name);
}

/** Whether Node takes a file for an ES module, by its ending or by the nearest package.json. */
export function isModuleByName(name: string, starter: SourceFile[]): boolean {
  if (/\.[cm][jt]s$/.test(name)) return /\.m[jt]s$/.test(name);
  const isAbove = (file: SourceFile): boolean =>
    /(^|\/)package\.json$/.test(file.name) && name.startsWith(file.name.replace(/[^/]*$/, ""));
  const nearest = starter.filter(isAbove).sort((a, b) => b.name.length - a.name.length);
  return settingsIn(nearest, /./)?.type === "module";
}
