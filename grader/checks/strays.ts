// Only `check` gives a test its step, its points and a sandbox. Any other test would count for nothing, so it is refused.
import path from "node:path";
import type * as Circus from "jest-circus";
import type { Exam } from "./check-run";
import { MAIN_SCENARIO } from "./verdict";

type Block = ReturnType<typeof Circus.getState>["rootDescribeBlock"];

/** @param file the spec that has just been loaded */
export function assertOnlyChecks(block: Block, exam: Exam, file: string): void {
  const refuse = (why: string): never => {
    throw new Error(`${path.basename(file)} of ${exam.request.assignment.name}: ${why}`);
  };
  const seen = new Set<string>();
  const visit = (child: Block["children"][number]): void => {
    if (child.mode)
      refuse(
        `"${child.name}" is marked ${child.mode}, so some checks would not run. To leave one out, give it 0 points in the rubric.`,
      );
    if (child.type === "describeBlock") return child.children.forEach(visit);
    const isCheck = child.name === MAIN_SCENARIO || exam.checks.some(({ id }) => id === child.name);
    if (!isCheck || seen.has(child.name))
      refuse(
        `the test "${child.name}" is not a check, so it could earn no points. Declare it with checksFor.`,
      );
    seen.add(child.name);
  };
  block.children.forEach(visit);
}
