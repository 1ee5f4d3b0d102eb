// Finds an assignment's tests and steps. No student's code runs for this, so every hand-in gets the same list.
import type { CompiledHandIn } from "../compile/translation";
import { isHiddenSpec, titleFor } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { HIDDEN_STEP } from "../course/weights";
import { LIMITS } from "../limits";
import { placesIn } from "../sandbox/fault";
import { TEST_PREFIX } from "./protocol";
import type { DeclaredTest } from "./protocol";
import type { Test, TestCode, TestSuite } from "./suite";
import { runFile } from "./test-sandbox";

/** With the translation of the starter, for its given code. */
export interface ListRequest extends CompiledHandIn {
  code: TestCode;
}

type Step = Assignment["steps"][number];

const MAX_ID_LENGTH = 60;

function idFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["test"];
  return words.join("-").slice(0, MAX_ID_LENGTH);
}

async function declaredIn(file: string, request: ListRequest): Promise<DeclaredTest[]> {
  const { assignment, code } = request;
  const fuel = LIMITS.testFuel * assignment.limits.work;
  const {
    declared = [],
    failures,
    stop,
  } = await runFile({ ...request, file, seed: 0, fuelFor: () => fuel });
  const refuse = (why: string, stack: string = ""): never => {
    const line = placesIn(stack, code.modules).find((place) => place.file === file)?.line;
    throw new Error(
      `spec/${assignment.name}/${file.slice(TEST_PREFIX.length)}${line ? `, line ${line}` : ""}: ${why}.`,
    );
  };
  const [failure] = Object.values(failures);
  const focused = declared.find(({ mode }) => mode === "only");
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
  if (declared.length === 0) refuse("it has no test");
  return declared;
}

/** A top-level `describe`, or for a test outside any, its file. */
function stepFor({ titles }: DeclaredTest, file: string, steps: Step[]): Step {
  const stem = file.slice(TEST_PREFIX.length).replace(/(\.hidden)?\.test\.ts$/, "");
  const title = titles.length > 1 ? titles[0] : titleFor(stem);
  const known = steps.find((step) => step.id === idFor(title) || step.title === title);
  // Even a title could give a hidden input away.
  return known ?? (isHiddenSpec(file) ? HIDDEN_STEP : { id: idFor(title), title });
}

/** @throws with the file and line, if a test could not count */
export async function listTests(request: ListRequest): Promise<TestSuite> {
  const { assignment, code } = request;
  const suite: TestSuite = { ...code, tests: [], steps: [...assignment.steps], skipped: [] };
  const visibleFirst = [...code.files].sort(
    (a, b) => Number(isHiddenSpec(a)) - Number(isHiddenSpec(b)),
  );
  const uses = new Map<string, number>();
  const nextUse = (name: string): number =>
    uses.set(name, (uses.get(name) ?? 0) + 1).get(name) as number;
  for (const file of visibleFirst) {
    for (const declared of await declaredIn(file, request)) {
      const { titles, position, mode, stack } = declared;
      if (mode) {
        suite.skipped.push(titles.join(": "));
        continue;
      }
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
  return suite;
}
