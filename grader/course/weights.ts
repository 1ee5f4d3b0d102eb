// What each check and test is worth.
import { InputError } from "../base/errors";
import { grouped, sum } from "../base/lists";
import { listed } from "../base/words";
import type { CheckInfo } from "../checks/verdict";
import { host } from "../host";
import { testFiles } from "./assignment";
import type { Assignment } from "./assignment";
import { assertCeilingsFit } from "./ceilings";
import type { Rubric, StepWeights } from "./rubric";

/** The step of the hidden tests that belong to no visible one. */
export const HIDDEN_STEP = { id: "hidden-tests", title: "Hidden tests" };

const NO_WEIGHTS: StepWeights = { checks: {}, hiddenChecks: {} };

function totalOf(weights: Record<string, number>): number {
  return sum(Object.values(weights));
}

function placeOfSteps(rubric: Rubric): string {
  return `${host().files.nameOf(rubric.file)}: correctness.steps`;
}

/** A check without points, or points without a check, would quietly skew every grade. */
function assertSameNames(where: string, given: string[], known: string[], needed: string[]): void {
  const stray = given.find((id) => !known.includes(id));
  if (stray)
    throw new InputError(
      `${where} lists "${stray}", which does not belong there; it may list ${listed(known) || "nothing"}.`,
    );
  const lacking = needed.find((id) => !given.includes(id));
  if (lacking)
    throw new InputError(
      `${where} has no entry for "${lacking}"; to leave a check out of the grade, give it 0 points.`,
    );
}

/** Ordinary tests need no entry, and neither do checks while the rubric weighs none. */
function needsEntry(rubric: Rubric, { id, isTest }: CheckInfo): boolean {
  const weighsAny = Object.values(rubric.correctness.steps).some(
    ({ checks }) => Object.keys(checks).length > 0,
  );
  return weighsAny && !isTest && !rubric.lacks.includes(id);
}

/** Ordinary tests bring their steps with them, so only an assignment without any can be asked before the run. */
export function assertKnownSteps(rubric: Rubric, assignment: Assignment): void {
  if (testFiles(assignment).length > 0) return;
  const named = Object.keys(rubric.correctness.steps);
  assertSameNames(
    placeOfSteps(rubric),
    named,
    assignment.steps.map(({ id }) => id),
    [],
  );
}

function assertFits(
  rubric: Rubric,
  assignment: Assignment,
  all: CheckInfo[],
  withHidden: boolean,
): void {
  const where = placeOfSteps(rubric);
  const { steps } = rubric.correctness;
  const named = Object.keys(steps).filter((id) => withHidden || id !== HIDDEN_STEP.id);
  const needed = all.filter((check) => needsEntry(rubric, check));
  const idsOf = (checks: CheckInfo[]): string[] => checks.map(({ id }) => id);
  assertSameNames(
    where,
    named,
    assignment.steps.map(({ id }) => id),
    needed.map(({ step }) => step),
  );
  for (const name of named) {
    for (const field of withHidden
      ? (["checks", "hiddenChecks"] as const)
      : (["checks"] as const)) {
      const isHere = ({ step, hidden }: CheckInfo): boolean =>
        step === name && hidden === (field === "hiddenChecks");
      const given = Object.keys(steps[name][field]);
      assertSameNames(
        `${where}.${name}.${field}`,
        given,
        idsOf(all.filter(isHere)),
        idsOf(needed.filter(isHere)),
      );
    }
  }
}

/** Without the hidden checks, a step's visible ones stand for all of it. */
function weightsInStep(
  rubric: Rubric,
  step: string,
  checks: CheckInfo[],
  withHidden: boolean,
): number[] {
  const weights = rubric.correctness.steps[step] ?? NO_WEIGHTS;
  const listedWeight = ({ id, hidden }: CheckInfo): number | undefined =>
    rubric.lacks.includes(id) ? 0 : (hidden ? weights.hiddenChecks : weights.checks)[id];
  const unlisted = checks.filter((check) => listedWeight(check) === undefined).length;
  const each = (weights.weight ?? unlisted) / unlisted;
  const own = checks.map((check) => listedWeight(check) ?? each);
  const present = sum(own);
  const absent = withHidden || present === 0 ? 0 : totalOf(weights.hiddenChecks);
  return own.map((weight) => weight && (weight * (present + absent)) / present);
}

/**
 * The points of each check, by its id: its weight, scaled to the rubric's total.
 * @throws InputError if the rubric does not fit the checks
 */
export function pointsOfChecks(
  rubric: Rubric,
  assignment: Assignment,
  all: CheckInfo[],
  withHidden: boolean,
): Map<string, number> {
  if (all.length === 0) throw new InputError(`${assignment.name} has no test or check that runs.`);
  assertFits(rubric, assignment, all, withHidden);
  assertCeilingsFit(host().files.nameOf(rubric.file), rubric.ceilings, all);
  const byStep = grouped(all, ({ step }) => step);
  const weighed = assignment.steps.flatMap(({ id: step }) => {
    const checks = byStep.get(step) ?? [];
    const weights = weightsInStep(rubric, step, checks, withHidden);
    return checks.map((check, index) => ({ ...check, weight: weights[index] }));
  });
  if (weighed.every(({ hidden, weight }) => hidden || weight === 0))
    throw new InputError(
      `${placeOfSteps(rubric)} must give at least one visible check more than 0 points.`,
    );
  const total = sum(weighed.map(({ weight }) => weight));
  return new Map(
    weighed.map(({ id, weight }) => [id, (weight * rubric.correctness.points) / total]),
  );
}
