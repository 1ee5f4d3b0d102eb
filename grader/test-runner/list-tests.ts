// Finds an assignment's tests and steps. No student's code runs for this, so every hand-in gets the same list.
import type { CompiledHandIn } from "../compile/translation";
import { isHiddenSpec, requiredFiles, specFiles, titleFor } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { HIDDEN_STEP } from "../course/weights";
import { LIMITS } from "../limits";
import type { SourceFile } from "../result";
import { placesIn } from "../sandbox/fault";
import { TEST_PREFIX } from "./protocol";
import type { DeclaredTest } from "./protocol";
import { countedSkips } from "./skipped";
import { placeOfModule } from "./suite";
import type { Test, TestCode, TestSuite } from "./suite";
import { runFile } from "./test-sandbox";
import type { FileRun } from "./test-sandbox";

/** With the translation of the starter, for its given code. */
export interface ListRequest extends CompiledHandIn {
  code: TestCode;
  /** The starter's. */
  files: SourceFile[];
}

type Step = Assignment["steps"][number];

const MAX_ID_LENGTH = 60;

export function idFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["test"];
  return words.join("-").slice(0, MAX_ID_LENGTH);
}

function isOfStarter(code: TestCode, file: string): boolean {
  return placeOfModule(code, file).startsWith("starter/");
}

async function declaredIn(file: string, request: ListRequest): Promise<DeclaredTest[]> {
  const { assignment, code } = request;
  const fuel = LIMITS.testFuel * assignment.limits.work;
  const list = (standIns: string[]): Promise<FileRun> =>
    runFile({ ...request, file, standIns, seed: 0, fuelFor: () => fuel });
  const isClean = (run: FileRun): boolean => !run.stop && Object.keys(run.failures).length === 0;
  const first = await list(
    requiredFiles(assignment).filter((name) => !assignment.givenFiles.includes(name)),
  );
  // A file may need more than a stand-in can do, and the starter is the same for every hand-in too.
  const second = isClean(first) ? first : await list([]);
  const { declared = [], failures, stop } = isClean(second) ? second : first;
  const refuse = (why: string, stack: string = ""): never => {
    const line = placesIn(stack, code.modules).find((place) => place.file === file)?.line;
    throw new Error(`${placeOfModule(code, file)}${line ? `, line ${line}` : ""}: ${why}.`);
  };
  const [failure] = Object.values(failures);
  const focused = declared.find(({ isFocused }) => isFocused);
  if (stop)
    refuse(
      "its tests cannot be listed, as it never finishes without the student's code",
      stop.stack,
    );
  if (failure)
    refuse(
      `its tests cannot be listed without the student's code: ${failure.message.split("\n")[0]}`,
      failure.stack,
    );
  if (focused)
    refuse(
      `"${focused.titles.at(-1)}" is marked only, so the other tests would not run`,
      focused.stack,
    );
  // A starter may have a file for students to write their tests in.
  if (declared.length === 0 && !isOfStarter(code, file)) refuse("it has no test");
  return declared;
}

/** A top-level `describe`, or for a test outside any, its file. */
function stepFor({ titles }: DeclaredTest, file: string, steps: Step[]): Step {
  const stem = file
    .slice(TEST_PREFIX.length)
    .replace(/^.*\/|(\.hidden)?(\.test|\.spec)?\.\w+$/g, "");
  const title = titles.length > 1 ? titles[0] : titleFor(stem);
  const id = idFor(title);
  const known = steps.find((step) => step.id === id || step.title === title);
  // Even a title could give a hidden input away.
  return known ?? (isHiddenSpec(file) ? HIDDEN_STEP : { id, title });
}

/** @throws with the file and line, if a test could not count */
export async function listTests(request: ListRequest): Promise<TestSuite> {
  const { assignment, code } = request;
  const visibleFirst = [...code.files].sort(
    (a, b) => Number(isHiddenSpec(a)) - Number(isHiddenSpec(b)),
  );
  const byFile = new Map<string, DeclaredTest[]>();
  for (const file of visibleFirst) byFile.set(file, await declaredIn(file, request));
  const counted = countedSkips(
    assignment,
    [...byFile].flatMap(([file, tests]) => (isOfStarter(code, file) ? tests : [])),
  );
  const suite: TestSuite = {
    ...code,
    tests: [],
    steps: [...assignment.steps],
    skipped: [],
    unskipped: { skips: counted, count: 0 },
    emptyFiles: visibleFirst
      .filter((file) => byFile.get(file)?.length === 0)
      .map((file) => placeOfModule(code, file)),
  };
  const uses = new Map<string, number>();
  const nextUse = (name: string): number =>
    uses.set(name, (uses.get(name) ?? 0) + 1).get(name) as number;
  for (const [file, tests] of byFile) {
    for (const declared of tests) {
      const { titles, position, skips, stack } = declared;
      if (skips.some((skip) => !counted.includes(skip))) {
        suite.skipped.push(titles.join(": "));
        continue;
      }
      if (skips.length > 0) suite.unskipped.count++;
      const step = stepFor(declared, file, suite.steps);
      if (suite.steps.every(({ id }) => id !== step.id)) suite.steps.push(step);
      const hidden = isHiddenSpec(file);
      const ownTitle = titles.slice(titles.length > 1 ? 1 : 0).join(": ");
      const title = hidden ? `hidden test ${nextUse(`hidden in ${step.id}`)}` : ownTitle;
      const id = `${step.id}/${idFor(title)}`;
      const use = nextUse(id);
      const line = placesIn(stack, code.modules).find((place) => place.file === file)?.line;
      const test: Test = {
        id: use > 1 ? `${id}/${use}` : id,
        step: step.id,
        title,
        hidden,
        file,
        position,
        line,
        declared: { file: file.slice(TEST_PREFIX.length), line, titles },
      };
      suite.tests.push(test);
    }
  }
  if (suite.tests.length === 0 && specFiles(assignment).length === 0)
    throw new Error(`${assignment.name} has no test that counts.`);
  return suite;
}
