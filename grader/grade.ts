// The way of a hand-in: translate, then checks beside types and style, then score.
import { InputError, messageOf } from "./base/errors";
import { byId } from "./base/lists";
import type { CheckRecord, CheckRequest, CheckVerdict } from "./checks/verdict";
import { assertEncodingCostNothing } from "./compile/wrong-encoding";
import type { Translation } from "./compile/translation";
import { assertStep, isHiddenSpec, specFiles, testFiles } from "./course/assignment";
import type { Assignment } from "./course/assignment";
import { isEdition } from "./course/course";
import { loadRubric } from "./course/rubric";
import { pointsOfChecks } from "./course/weights";
import type { CodeMap, MapRequest } from "./explain/code-map";
import type { Finding, FindingRequest } from "./explain/finding";
import { withGivenFiles, withStarterFiles } from "./intake/given-files";
import type { HandIn } from "./intake/hand-in";
import { ungraded } from "./result";
import type { CompileError, Result, SourceFile, Unavailable, Ungraded } from "./result";
import type { Guest } from "./sandbox/interpreter";
import { score } from "./score/score";
import type { StageResults } from "./score/score";
import type { TrialOutcome, TrialRequest } from "./student-tests/trial";
import type { Lint } from "./style/lint";
import type { ListRequest } from "./test-runner/list-tests";
import { loadTests } from "./test-runner/load-tests";
import type { TestCode, TestSuite } from "./test-runner/suite";
import type { TraceOptions } from "./trace/add-traces";
import type { Instrumented, InstrumentRequest, TraceRequest } from "./trace/protocol";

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
  withoutStyle?: boolean;
  /** Says where each visible check is written. */
  withDeclarations?: boolean;
  /** Finds the line behind each visible failure. It takes time, and changes no score. */
  explained?: boolean;
  /** Adds pictures and the student's files to the result. */
  illustrated?: boolean;
  /** Records the steps behind the cards of visible failures. It takes time, and changes no score. */
  traces?: TraceOptions;
}

/** The heavy stages. A host runs each where it can be stopped, since a hand-in can stall any. */
export interface Stages {
  translate(handIn: HandIn): Translation | Promise<Translation>;
  typeCheck(handIn: HandIn): CompileError[] | Promise<CompileError[]>;
  findUnavailable(handIn: HandIn): Unavailable[] | Promise<Unavailable[]>;
  lint(handIn: HandIn): Promise<Lint>;
  instrument(request: InstrumentRequest): Promise<Instrumented>;
  traceFailures(request: TraceRequest): Promise<(string | null)[]>;
  translateTests(starter: HandIn): TestCode | Promise<TestCode>;
  /** Ahead of need, while the other process translates. */
  startSandbox(guest: Guest, assignment: Assignment): Promise<void>;
  listTests(request: ListRequest): Promise<TestSuite>;
  runChecks(request: CheckRequest): Promise<CheckRecord>;
  /** Translates the tests that the student wrote, and runs them on each version. */
  tryTests(request: TrialRequest): Promise<TrialOutcome>;
  mapCode(request: MapRequest): CodeMap | Promise<CodeMap>;
  findCauses(request: FindingRequest): Promise<Finding[]>;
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
): Promise<Pick<StageResults, "compileErrors" | "unavailable" | "lint">> {
  const compileErrors = await stages.typeCheck(handIn);
  const unavailable = await stages.findUnavailable(handIn);
  const lint = withStyle ? await stages.lint(handIn) : undefined;
  const failure = lint?.unreadable.at(0);
  if (failure && compileErrors.length === 0)
    throw new Error(`The linter could not read ${failure.file}, which compiles: ${failure.reason}`);
  return { compileErrors, unavailable, lint };
}

async function runStages(
  handIn: HandIn,
  request: Omit<CheckRequest, "translation">,
  withStyle: boolean,
  stages: Stages,
): Promise<StageResults> {
  const hasChecks = specFiles(handIn.assignment).length > 0;
  // A sandbox that cannot start says so when it is needed.
  const started =
    hasChecks && stages.startSandbox("guest", handIn.assignment).catch(() => undefined);
  const translation = await Promise.resolve(stages.translate(handIn)).catch(async (error) => {
    await started;
    throw error;
  });
  const reviewed = review(handIn, withStyle, stages);
  const files = request.tests && handIn.files;
  const checked = Promise.resolve(started).then(() =>
    stages.runChecks({ ...request, translation, files }),
  );
  // Neither is left at work when the other fails.
  await Promise.allSettled([reviewed, checked]);
  const found = { handIn, translation, ...(await reviewed), record: await checked };
  assertEncodingCostNothing(found);
  const supplied =
    request.tests?.modules.flatMap(({ replaced, mocked = [] }) => [...replaced, ...mocked]) ?? [];
  // A test may reach it through a window, as in "window.fetch".
  const isSupplied = (name: string): boolean =>
    supplied.some((each) => `.${each}`.endsWith(`.${name}`));
  return {
    ...found,
    unavailable: found.unavailable.filter(({ name }) => !isSupplied(name)),
  };
}

export interface OnePass {
  result: Result;
  verdicts: CheckVerdict[];
  /** What the checks were asked, and on which files, to run them again. Only a graded result has these. */
  request?: CheckRequest;
  files?: SourceFile[];
}

/**
 * One pass, within the limits that the assignment has now. fair-grade.ts decides whether it stands.
 * @throws InputError for a bad option or rubric, which is never the hand-in's fault
 */
export async function gradeOnce(
  given: HandIn,
  options: GradeOptions,
  stages: Stages,
): Promise<OnePass> {
  const { step, seed = DEFAULT_SEED, illustrated = false } = options;
  const specs = [...specFiles(given.assignment), ...testFiles(given.assignment)];
  const withHidden = !options.visibleOnly && specs.some(isHiddenSpec);
  const failed = (error: unknown): OnePass => ({
    result: ungradedFor(error, given.assignment.name),
    verdicts: [],
  });
  const tests = await loadTests(given.assignment, withHidden, stages).catch(failed);
  if (tests && "result" in tests) return tests;

  const assignment = { ...given.assignment, steps: tests?.steps ?? given.assignment.steps };
  const handIn = withStarterFiles(withGivenFiles({ ...given, assignment }));
  if (step !== undefined) assertStep(assignment, step);
  const rubric = loadRubric(assignment, options.rubric);
  const withStyle = step === undefined && !options.withoutStyle && rubric.style.points > 0;
  const request = { assignment, tests, seed, step, withHidden, illustrated };
  const staged = await runStages(handIn, request, withStyle, stages).catch(failed);
  if ("result" in staged) return staged;

  const own = assignment.studentTests.length > 0 && (await import("./student-tests/grade-tests"));
  const tried =
    own && (await own.tryStudentTests(handIn, { ...options, seed }, stages).catch(failed));
  if (tried && "result" in tried) return tried;
  const { found, points } = tried
    ? own.withStudentTests(staged, tried, rubric, withHidden)
    : {
        found: staged,
        points: pointsOfChecks(rubric, assignment, staged.record.checks, withHidden),
      };
  // An edition cannot know whether there are hidden checks.
  const isWhole = withHidden || !(options.visibleOnly || isEdition(assignment.course));
  const withDeduction = step === undefined && !options.inProgress;
  try {
    const result = score(found, { ...request, rubric, points, withDeduction, isWhole });
    if (options.withDeclarations) {
      const infos = byId(found.record.checks);
      for (const check of result.checks.filter(({ hidden }) => !hidden))
        check.declared = infos.get(check.id)?.declared;
    }
    const { files } = handIn;
    // The checks of a student's own tests are not among those that can be run again.
    const only = staged.record.checks.map(({ id }) => id);
    const asked = { ...request, only, translation: found.translation, files: tests && files };
    return { result, verdicts: found.record.verdicts, request: asked, files };
  } catch (error) {
    return failed(error);
  }
}
