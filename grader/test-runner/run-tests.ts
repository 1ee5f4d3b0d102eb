// Runs an assignment's ordinary tests on one hand-in. After a test that had to be stopped, the rest go on in a fresh sandbox.
import type { CheckRequest, CheckVerdict, Usage } from "../checks/verdict";
import { allowanceFor, HEADROOM } from "../course/allowance";
import { LIMITS } from "../limits";
import { verdictOnRun } from "../programs/failure";
import { currentRerun } from "../sandbox/rerun";
import { Checkpoint } from "./checkpoint";
import type { Position } from "./protocol";
import { placeOfModule } from "./suite";
import type { Test, TestSuite } from "./suite";
import { runFile } from "./test-sandbox";
import type { FileRun, Loaded } from "./test-sandbox";
import { assertNoObstacle, assertNoSlip, verdictOn } from "./test-verdict";
import type { Trouble } from "./test-verdict";

/** Where the hand-in has run away. Later tests first try with little fuel, as many may meet one loop. */
interface Runaways {
  members: Set<string>;
  /** The tests that ran out of that somewhere else, and get all their fuel. */
  inDoubt: Set<Test>;
}

function assertSound(
  { declared = [], unsupported }: FileRun,
  file: string,
  suite: TestSuite,
): void {
  const where = placeOfModule(suite, file);
  if (unsupported) throw new Error(`${where}: ${unsupported} in the sandbox.`);
  const listed = new Set(suite.tests.flatMap((test) => (test.file === file ? test.position : [])));
  if (declared.some(({ position, skips }) => skips.length === 0 && !listed.has(position)))
    throw new Error(
      `${where} makes tests from what the student's code gives, so hand-ins would get different ones. List the cases in the test file.`,
    );
}

/** What kept a test from being declared: an error in the nearest block around it, or a stop. */
function whyUndeclared({ position }: Test, { failures, stop }: FileRun): Trouble {
  const around = Object.keys(failures).filter(
    (block) => block === "" || position.startsWith(`${block}.`),
  );
  const nearest = around.sort((a, b) => b.length - a.length).at(0);
  return nearest === undefined
    ? (stop ?? { message: "Error: this test was never declared", stack: "" })
    : failures[nearest];
}

function usageOf({ position }: Test, { finished, sharedFuel, memoryBytes }: FileRun): Usage {
  // Loading is never rationed, so only a large figure matters.
  const loading = HEADROOM.work * sharedFuel.loading > LIMITS.testFuel ? sharedFuel.loading : 0;
  const own = finished.get(position)?.fuel ?? 0;
  return { fuel: Math.max(own, loading, sharedFuel.hooks), memoryBytes };
}

async function* runAllOf(
  file: string,
  tests: Test[],
  request: CheckRequest,
  suite: TestSuite,
  runaways: Runaways,
): AsyncGenerator<CheckVerdict> {
  const left = new Map(tests.map((test) => [test.position, test]));
  const isRationed = (test?: Test): boolean =>
    test !== undefined && runaways.members.size > 0 && !runaways.inDoubt.has(test);
  const fuelFor = (position: Position = ""): number => {
    const test = left.get(position);
    // Each test's figure covers what the file's tests share.
    const { fuel, ration } = allowanceFor(request.assignment, (test ?? tests[0]).id);
    return isRationed(test) ? ration(LIMITS.testFuelAfterRunaway) : fuel(LIMITS.testFuel);
  };
  let checkpoint: Checkpoint<Loaded> | undefined;
  while (left.size > 0) {
    const run = await runFile({
      ...request,
      files: request.files ?? [],
      code: suite,
      file,
      wanted: [...left.keys()],
      checkpoint,
      fuelFor,
    });
    // Most files need only one run. A rerun listens to the loading, and so must see it each time.
    if (!currentRerun()) checkpoint ??= new Checkpoint();
    assertSound(run, file, suite);
    const { declared = [], finished, stop } = run;
    const before = { left: left.size, inDoubt: runaways.inDoubt.size };
    const declaredPositions = new Set(declared.map(({ position }) => position));
    for (const [position, test] of left) {
      const isDeclared = declaredPositions.has(position);
      const isStopped = stop?.test === position && !finished.has(position);
      if (isDeclared && !finished.has(position) && !isStopped) continue;
      const ending = finished.get(position);
      const ownTrouble = isStopped ? stop : ending?.failure;
      const trouble = isDeclared ? ownTrouble : whyUndeclared(test, run);
      if (trouble) assertNoSlip(trouble, suite, request);
      if (trouble) assertNoObstacle(trouble, request.assignment);
      const verdict = run.failedRun
        ? verdictOnRun(test, run.failedRun, request)
        : verdictOn(test, trouble, (ending ?? stop)?.log ?? [], suite, request);
      if (isStopped && stop?.halt === "fuel") {
        const member = verdict.fault?.member ?? "";
        if (isRationed(test) && !runaways.members.has(member)) {
          runaways.inDoubt.add(test);
          continue;
        }
        runaways.members.add(member);
      }
      left.delete(position);
      yield request.assignment.isMeasuring ? { ...verdict, usage: usageOf(test, run) } : verdict;
    }
    if (left.size === before.left && runaways.inDoubt.size === before.inDoubt)
      throw new Error(`The tests of ${request.assignment.name} came to no end.`);
  }
}

export async function* runTests(
  request: CheckRequest,
  suite: TestSuite,
): AsyncGenerator<CheckVerdict> {
  const { step } = request;
  const [settled, only] = [new Set(request.settled), request.only && new Set(request.only)];
  const wanted = suite.tests
    .filter((test) => (step === undefined || test.step === step) && !settled.has(test.id))
    .filter(({ id }) => only?.has(id) ?? true);
  const runaways: Runaways = { members: new Set(), inDoubt: new Set() };
  for (const file of new Set(wanted.map((test) => test.file)))
    yield* runAllOf(
      file,
      wanted.filter((test) => test.file === file),
      request,
      suite,
      runaways,
    );
}
