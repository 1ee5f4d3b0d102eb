// The way of a hand-in: translate, then checks beside types and style, then score.
import { InputError, messageOf } from "./base/errors";
import type { CheckRecord, CheckRequest } from "./checks/verdict";
import { assertNotMisread } from "./compile/misreading";
import type { Translation } from "./compile/translation";
import { assertStep, isHiddenSpec, specFiles, testFiles } from "./course/assignment";
import { loadRubric } from "./course/rubric";
import { pointsOfChecks } from "./course/weights";
import type { HandIn } from "./intake/hand-in";
import { ungraded } from "./result";
import type { CompileError, Result, Ungraded } from "./result";
import { score } from "./score/score";
import type { StageResults } from "./score/score";
import type { Lint } from "./style/lint";
import type { ListRequest } from "./tests/list-tests";
import { loadTests } from "./tests/load-tests";
import type { TestCode, TestSuite } from "./tests/suite";

export const DEFAULT_SEED = 1;

export interface GradeOptions {
  assignment?: string;
  /** Runs one step's checks, with no style and no deduction. */
  step?: string;
  seed?: number;
  /** A file to use instead of the assignment's rubric.json. */
  rubric?: string;
  /** Work in progress: no deduction. */
  inProgress?: boolean;
  visibleOnly?: boolean;
  /** Adds pictures and the student's files to the result. */
  illustrated?: boolean;
  /** With `illustrated`: finds the line behind each mark in the pictures of failed visible checks. */
  withReplays?: boolean;
}

/** The heavy stages. A host runs each where it can be stopped, since a hand-in can stall any. */
export interface Stages {
  translate(handIn: HandIn): Translation | Promise<Translation>;
  typeCheck(handIn: HandIn): CompileError[] | Promise<CompileError[]>;
  lint(handIn: HandIn): Promise<Lint>;
  translateTests(starter: HandIn): TestCode | Promise<TestCode>;
  listTests(request: ListRequest): Promise<TestSuite>;
  runChecks(request: CheckRequest): Promise<CheckRecord>;
}

/** Whatever goes wrong is the hand-in's files or our fault, and never a lost point. */
export function ungradedFor(error: unknown, assignment: string | undefined): Ungraded {
  const status = error instanceof InputError ? "unreadable" : "error";
  return ungraded(status, messageOf(error), assignment);
}

async function review(
  handIn: HandIn,
  withStyle: boolean,
  stages: Stages,
): Promise<Pick<StageResults, "compileErrors" | "lint">> {
  const compileErrors = await stages.typeCheck(handIn);
  const lint = withStyle ? await stages.lint(handIn) : undefined;
  const failure = lint?.unreadable.at(0);
  if (failure && compileErrors.length === 0)
    throw new Error(`The linter could not read ${failure.file}, which compiles: ${failure.reason}`);
  assertNotMisread(handIn, compileErrors);
  return { compileErrors, lint };
}

async function examine(
  handIn: HandIn,
  request: Omit<CheckRequest, "translation">,
  withStyle: boolean,
  stages: Stages,
): Promise<StageResults> {
  const translation = await stages.translate(handIn);
  const reviewed = review(handIn, withStyle, stages);
  const checked = stages.runChecks({ ...request, translation });
  // Neither is left at work when the other fails.
  await Promise.allSettled([reviewed, checked]);
  return { handIn, translation, ...(await reviewed), record: await checked };
}

/** @throws InputError for a bad option or rubric, which is never the hand-in's fault */
export async function grade(given: HandIn, options: GradeOptions, stages: Stages): Promise<Result> {
  const { step, seed = DEFAULT_SEED, illustrated = false, withReplays } = options;
  const specs = [...specFiles(given.assignment), ...testFiles(given.assignment)];
  const withHidden = !options.visibleOnly && specs.some(isHiddenSpec);
  const failed = (error: unknown): Ungraded => ungradedFor(error, given.assignment.name);
  const tests = await loadTests(given.assignment, withHidden, stages).catch(failed);
  if (tests && "status" in tests) return tests;

  const assignment = { ...given.assignment, steps: tests?.steps ?? given.assignment.steps };
  const handIn = { ...given, assignment };
  if (step !== undefined) assertStep(assignment, step);
  const rubric = loadRubric(assignment, options.rubric);
  const withStyle = step === undefined && rubric.style.points > 0;
  const request = { assignment, tests, seed, step, withHidden, illustrated, withReplays };
  const found = await examine(handIn, request, withStyle, stages).catch(failed);
  if ("status" in found) return found;

  const points = pointsOfChecks(rubric, assignment, found.record.checks, withHidden);
  const withDeduction = step === undefined && !options.inProgress;
  try {
    return score(found, { ...request, rubric, points, withDeduction });
  } catch (error) {
    return failed(error);
  }
}
