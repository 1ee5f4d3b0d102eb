// Only `check` gives a test its step, its points and a sandbox. Any other test would count for nothing, so it is refused.
import path from "path-browserify";
import type { CheckRun } from "./check-run";
import { declaredTests } from "./jest";
import { MAIN_SCENARIO } from "./verdict";

/** @param file the spec that has just been loaded */
export function assertOnlyChecks({ checks, request }: CheckRun, file: string): void {
  const refuse = (why: string): never => {
    throw new Error(`${path.basename(file)} of ${request.assignment.name}: ${why}`);
  };
  const seen = new Set<string>();
  for (const { type, name, mode } of declaredTests()) {
    if (mode)
      refuse(
        `"${name}" is marked ${mode}, so some checks would not run. To leave one out, give it 0 points in the rubric.`,
      );
    if (type === "describeBlock") continue;
    const isCheck = name === MAIN_SCENARIO || checks.some(({ id }) => id === name);
    if (!isCheck || seen.has(name))
      refuse(
        `the test "${name}" is not a check, so it could earn no points. Declare it with checksFor.`,
      );
    seen.add(name);
  }
}
