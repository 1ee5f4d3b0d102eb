// What the student's tests are worth. Every wrong version has the same share of that.
import { sum } from "../base/lists";
import type { CheckInfo } from "../checks/verdict";
import type { Assignment } from "../course/assignment";
import type { Rubric } from "../course/rubric";
import { pointsOfChecks } from "../course/weights";
import { STUDENT_TESTS_STEP } from "./step";

const { id: STEP } = STUDENT_TESTS_STEP;

/**
 * The points of the other checks, and those of the whole step.
 * Unless the rubric gives the step a weight, it has half of all, however many wrong versions there are.
 * @throws InputError if the rubric does not fit the checks
 */
export function pointsBeside(
  others: CheckInfo[],
  rubric: Rubric,
  assignment: Assignment,
  withHidden: boolean,
): { points: Map<string, number>; ofStep: number } {
  if (others.length > 0 && rubric.correctness.steps[STEP]?.weight === undefined) {
    const whole = [...pointsOfChecks(rubric, assignment, others, withHidden)];
    const points = new Map(whole.map(([id, each]) => [id, each / 2]));
    return { points, ofStep: sum([...points.values()]) };
  }
  const step = { id: STEP, step: STEP, title: "", hidden: false, isTest: true };
  const points = pointsOfChecks(rubric, assignment, [step, ...others], withHidden);
  return { points, ofStep: points.get(STEP) ?? 0 };
}
