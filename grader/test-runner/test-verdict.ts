// Puts a failed test into the words of any other check.
import { printable, shortened } from "../base/words";
import { mismatchOf } from "../checks/matcher-facts";
import type { CheckVerdict } from "../checks/verdict";
import type { CompiledHandIn, Member } from "../compile/translation";
import { NOT_STARTED } from "../compile/translation";
import { requiredFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { ABSENT_MARKER } from "../library/absent-marker";
import { solutionOf } from "../course/measured";
import { isJavaScript } from "../course/project/file-kinds";
import { importsIn } from "../course/project/imports";
import { withoutScheme } from "../library/catalogue";
import { pageFeedback } from "../pages/page-feedback";
import type { Feedback, SourceFile } from "../result";
import { faultFrom, missingFault, placeOf, placesIn, withoutInputs } from "../sandbox/fault";
import type { Fault } from "../sandbox/fault";
import type { Halt } from "../sandbox/sandbox";
import { TEST_PREFIX } from "./protocol";
import type { Failure } from "./protocol";
import { placeOfModule } from "./suite";
import type { Test, TestCode, TestModule } from "./suite";

export type Trouble = Failure | { halt: Halt | "stuck"; stack: string };

const MAX_LINES = 12;
const MAX_LINE_LENGTH = 200;
const MAX_VALUE_LENGTH = 1000;

const NEVER_SETTLES =
  "Is there a promise that is never resolved, or a callback that is never called?";
const LOOKS_ALIKE =
  "The two look alike, but are not the same. Does the test want the very same object, or another class?";

/** What library/entries/absent.ts throws, with the module's name. */
const NOT_AVAILABLE = new RegExp(`^Error: ([^\\s.]+)\\S*${ABSENT_MARKER}$`);

const isOpen = (text: string): boolean => text.split("(").length > text.split(")").length;

/** A file may have thousands of tests that fail, and is split only once for them all. */
const splitModules = new WeakMap<TestModule, string[]>();

function linesOfFile(file: string | undefined, { modules }: TestCode): string[] {
  const module = modules.find(({ name }) => name === file);
  if (!module) return [];
  const lines = splitModules.get(module) ?? module.text.split("\n");
  splitModules.set(module, lines);
  return lines;
}

/** The test's lines up to the end of the statement that failed, with that one's place. */
export function linesOf(test: Pick<Test, "file" | "line">, stack: string, code: TestCode): string {
  const places = placesIn(stack, code.modules);
  const { file, line } =
    places.findLast((place) => place.file === test.file) ?? places.at(0) ?? test;
  if (line === undefined) return "";
  const lines = linesOfFile(file, code);
  const isInBody = file === test.file && test.line !== undefined && test.line < line;
  const first = isInBody ? (test.line as number) : line - 1;
  let last = line;
  while (last < lines.length && isOpen(lines.slice(first, last).join())) last++;
  const wanted = lines.slice(first, last).filter((text) => text.trim() !== "");
  const indent = Math.min(...wanted.map((text) => text.search(/\S/)));
  const plain = wanted.map((text) => shortened(text.slice(indent), MAX_LINE_LENGTH));
  const kept =
    plain.length > MAX_LINES
      ? [...plain.slice(0, 4), "// ...", ...plain.slice(5 - MAX_LINES)]
      : plain;
  return printable([`// ${file.slice(TEST_PREFIX.length)}, line ${line}`, ...kept].join("\n"));
}

function lastMention(name: string, text: string): number {
  const short = name.replace(/\.constructor$/, "").replace(/^.*\./, "");
  return text.split(/[^\w$]+/).lastIndexOf(short);
}

/** The member that the test's lines name last is the likeliest to be at fault. */
function memberIn(lines: string, members: Member[]): string | undefined {
  const code = lines.slice(lines.indexOf("\n"));
  const named = members.map(({ name }) => ({ name, at: lastMention(name, code) }));
  return named
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at)
    .at(0)?.name;
}

/** The student's file that a test is about, for want of a member. */
function fileIn(test: Test, { modules }: TestCode, assignment: Assignment): string {
  const imported = Object.values(modules.find(({ name }) => name === test.file)?.imports ?? {});
  const required = requiredFiles(assignment);
  return imported.find((name) => required.includes(name)) ?? required[0];
}

function faultOf(trouble: Trouble, lines: string, member: string, compiled: CompiledHandIn): Fault {
  const isWaiting =
    "halt" in trouble ? trouble.halt === "stuck" : trouble.message.startsWith("Exceeded timeout");
  const place = placeOf(member, compiled.translation);
  if (isWaiting)
    return {
      kind: "halted",
      member,
      problem: "The test waited, and no answer came.",
      hint: NEVER_SETTLES,
      ...place,
    };
  if ("halt" in trouble)
    return faultFrom({ ...trouble, halt: trouble.halt as Halt }, member, compiled);
  const isInStudents = placesIn(trouble.stack, compiled.translation.modules).length > 0;
  if (isInStudents || trouble.loading || trouble.missing)
    return faultFrom({ thrown: trouble }, member, compiled);
  // What comes out of the sandbox is held against the assignment.
  const isAsked = ({ file, member: name = "" }: NonNullable<Failure["missing"]>): boolean =>
    requiredFiles(compiled.assignment).includes(file) &&
    compiled.assignment.files[file].includes(name) &&
    lastMention(name, lines) >= 0;
  const absent = trouble.absent?.filter(Boolean).find(isAsked);
  if (absent) return missingFault(absent);
  const problem = `The test stopped with ${printable(shortened(trouble.message, 300))}`;
  return {
    kind: "threw",
    member,
    problem,
    hint: "Compare what your code gives with what the test's lines do with it.",
    origin: `${member} ${problem}`,
    ...place,
  };
}

export function valuesOf({ assertion, message }: Failure): { expected: string; got: string } {
  const { expected, got } =
    assertion?.got === undefined ? mismatchOf({ pass: false, message }) : assertion;
  const fit = (text: string = ""): string => printable(shortened(String(text), MAX_VALUE_LENGTH));
  return { expected: fit(expected), got: fit(got) };
}

/** @throws if the test names something that it never declared, which no answer can be blamed for */
export function assertNoSlip(trouble: Trouble, code: TestCode, compiled: CompiledHandIn): void {
  if ("halt" in trouble) return;
  const [, name] =
    /^ReferenceError: '?([\w$]+)'? is not (defined|init)/.exec(trouble.message) ?? [];
  const place = placesIn(trouble.stack, [...code.modules, ...compiled.translation.modules]).at(0);
  const lines = linesOfFile(place?.file, code);
  // Student code chooses its error's text and stack, so the test's own line must bear it out.
  if (!name || !place || lastMention(name, lines[place.line - 1] ?? "") < 0) return;
  // A script's globals are the student's to declare.
  const { starter, files } = compiled.assignment;
  const isOfAnswer = (stub: SourceFile): boolean =>
    isJavaScript(stub.name) && Object.hasOwn(files, stub.name) && lastMention(name, stub.text) >= 0;
  if (starter.some(isOfAnswer)) return;
  const file = placeOfModule(code, place.file);
  throw new Error(
    `${file}, line ${place.line}: the test uses "${name}", which has no value there.`,
  );
}

/**
 * Where there is a solution, fair-grade.ts finds this out.
 * @throws if a test ran into something that the starter imports and the sandbox lacks
 */
export function assertNoObstacle(trouble: Trouble, assignment: Assignment): void {
  const { name, course, starter, testedFiles, measured } = assignment;
  const [, lacked] = "halt" in trouble ? [] : (NOT_AVAILABLE.exec(trouble.message) ?? []);
  if (!lacked || measured || solutionOf(course, name).length > 0) return;
  const importer = starter.find(
    (file) =>
      testedFiles.includes(file.name) && importsIn(file.text).map(withoutScheme).includes(lacked),
  );
  if (importer)
    throw new Error(
      `starter/${name}/${importer.name} uses "${lacked}", which is not supported in the sandbox.`,
    );
}

/** What stopped the test comes after the page's own error, which is the likelier cause. */
function withCause(page: Feedback, problem: string): Feedback & { problem: string } {
  return { ...page, problem: page.problem ? `${page.problem}\n${problem}` : problem };
}

/** @param log what was printed during the test */
export function verdictOn(
  test: Test,
  trouble: Trouble | undefined,
  log: string[],
  code: TestCode,
  compiled: CompiledHandIn,
): CheckVerdict {
  const { id, hidden } = test;
  const { assignment, translation } = compiled;
  const shownLog = hidden || log.length === 0 ? undefined : log;
  if (!trouble) return { id, passed: true, log: shownLog };
  const facts = "halt" in trouble ? undefined : trouble.page;
  // A stub that a page's script ran into has stopped no test.
  if (facts?.error?.message.startsWith(`Error: ${NOT_STARTED}`)) trouble = facts.error;
  const page = pageFeedback(trouble === facts?.error ? {} : facts, translation.modules);
  const called = linesOf(test, trouble.stack, code);
  const member = memberIn(called, translation.members) ?? fileIn(test, code, assignment);
  if ("halt" in trouble || !trouble.assertion) {
    const fault = faultOf(trouble, called, member, compiled);
    return {
      id,
      passed: false,
      log: shownLog,
      fault: hidden
        ? withoutInputs(fault, translation)
        : { ...fault, called, ...withCause(page, fault.problem) },
    };
  }
  const place = placeOf(member, translation);
  if (hidden) return { id, passed: false, feedback: place };
  const values = valuesOf(trouble);
  const hint =
    trouble.assertion.got !== undefined &&
    values.expected === values.got &&
    values.got.length < MAX_VALUE_LENGTH
      ? LOOKS_ALIKE
      : trouble.assertion.note && printable(shortened(String(trouble.assertion.note), 300));
  return {
    id,
    passed: false,
    log: shownLog,
    feedback: { called, ...values, hint, ...place, ...page },
  };
}
