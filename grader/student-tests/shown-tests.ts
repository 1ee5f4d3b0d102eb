// What students read of their tests' first run. Beside secret code, that is only our words and the text of their own files:
// a title, a message or a printed line that a test has worked out could hold anything that the code gave it.
import { printable, shortened } from "../base/words";
import { NOT_STARTED } from "../compile/translation";
import { LIMITS } from "../limits";
import type { Feedback, StudentTest } from "../result";
import { placesIn } from "../sandbox/fault";
import { TEST_PREFIX } from "../test-runner/protocol";
import type { DeclaredTest, Failure } from "../test-runner/protocol";
import { linesOf, valuesOf } from "../test-runner/test-verdict";
import type { Trouble } from "../test-runner/test-verdict";
import type { FirstRun } from "./first-run";
import type { Trial } from "./trial";

const MAX_TITLE = 200;
const MAX_MESSAGE = 300;

/** JavaScript's own errors for the usual slips. Each may name one thing. */
const PLAIN_ERRORS = [
  /^ReferenceError: '?([\w$]+)'? is not (?:defined|initialized)$/,
  /^TypeError: (?:'?([\w$]+)'? is )?not a (?:function|constructor)$/,
  /^TypeError: cannot read property '([\w$]+)' of (?:undefined|null)$/,
];

const NOT_TRIED = `It was not run. A file may have up to ${LIMITS.studentTests} tests, and is given up once several of them have had to be stopped.`;

function isWritten(piece: string, { code }: Trial): boolean {
  return code.modules.some(({ map, text }) => map && text.includes(piece));
}

function errorText({ message }: Failure, trial: Trial): string {
  const plain = PLAIN_ERRORS.map((pattern) => pattern.exec(message)).find(Boolean);
  const isHarmless = plain && isWritten(plain[1] ?? "", trial);
  if (trial.subject === "secret" && !isHarmless) return "It stops with an error.";
  return `It stops with ${printable(shortened(message, MAX_MESSAGE)).replace(/\.?$/, ".")}`;
}

function whatHappened(trouble: Trouble, trial: Trial): Feedback {
  const isWaiting =
    "halt" in trouble ? trouble.halt === "stuck" : trouble.message.startsWith("Exceeded timeout");
  if (isWaiting) return { problem: "It waits for an answer that never comes." };
  if ("halt" in trouble)
    return {
      problem:
        trouble.halt === "memory"
          ? "It uses too much memory."
          : "It does not finish, or it needs too many steps.",
    };
  if (!trouble.assertion) return { problem: errorText(trouble, trial) };
  return trial.subject === "secret" ? {} : valuesOf(trouble);
}

/** What is known without running says best why a file fails: its syntax, or something that the sandbox lacks. */
function obstacleAt(file: string, line: number | undefined, { code }: Trial): Feedback | undefined {
  const found = code.obstacles.find(
    (each) => each.kind === "syntax" || (each.file === file && each.line === line),
  );
  if (!found) return undefined;
  const reasons: Record<string, string | undefined> = {
    syntax: `Its syntax is wrong: ${found.reason}`,
    import: `It imports "${found.name}", which is no file or package of this assignment`,
  };
  const reason = found.name?.includes("Snapshot")
    ? "A snapshot cannot be used here. Write down the value that you expect"
    : (reasons[found.kind] ?? found.reason);
  return { problem: printable(`${reason}.`), file: found.file, line: found.line };
}

function failureOf(
  trouble: Trouble,
  test: { file: string; line?: number },
  trial: Trial,
): Feedback {
  const places = placesIn(trouble.stack, trial.code.modules);
  const { line } = places.findLast(({ file }) => file === test.file) ?? test;
  const file = test.file.slice(TEST_PREFIX.length);
  const isInTest = test.line !== undefined;
  const obstacles = trial.code.obstacles.filter(({ kind }) => !isInTest || kind !== "syntax");
  const known = obstacleAt(file, line, { ...trial, code: { ...trial.code, obstacles } });
  const called = linesOf(test, trouble.stack, trial.code) || undefined;
  return known ?? { ...whatHappened(trouble, trial), called, file, line };
}

function testOf(declared: DeclaredTest, first: FirstRun, trial: Trial): StudentTest {
  const { position, skips, stack } = declared;
  const isSecret = trial.subject === "secret";
  const line = placesIn(stack, trial.code.modules).find(({ file }) => file === first.file)?.line;
  const file = first.file.slice(TEST_PREFIX.length);
  const titles = declared.titles
    .map(String)
    .map((title) => (isSecret && !isWritten(title, trial) ? `at line ${line ?? 1}` : title))
    .map((title) => printable(shortened(title, MAX_TITLE)));
  const ending = first.run.finished.get(position);
  const trouble = first.stopped.get(position) ?? ending?.failure;
  const awaitsCode =
    trial.subject === "stub" ||
    (trial.subject === "own" && ending?.failure?.message.includes(NOT_STARTED));
  const log = isSecret || !ending?.log.length ? undefined : ending.log;
  const test = { file, line, titles, log };
  if (skips.length > 0) return { ...test, status: "skipped" };
  if (awaitsCode) return { ...test, status: "waiting" };
  if (!trouble && ending) return { ...test, status: "passed" };
  const failure = trouble
    ? failureOf(trouble, { file: first.file, line }, trial)
    : { problem: NOT_TRIED, file, line };
  return { ...test, status: "failed", failure };
}

export function testsOf(first: FirstRun, trial: Trial): StudentTest[] {
  const file = first.file.slice(TEST_PREFIX.length);
  const ofFile = first.troubles.map((trouble): StudentTest => {
    const failure = failureOf(trouble, { file: first.file }, trial);
    return { file, line: failure.line, titles: [], status: "failed", failure };
  });
  // One more than can run, so that the limit is told.
  const declared = first.declared.slice(0, LIMITS.studentTests + 1);
  return [...ofFile, ...declared.map((each) => testOf(each, first, trial))];
}
