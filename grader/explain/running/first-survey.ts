// Chooses the checks that are watched before any repair is tried.
import { grouped } from "../../base/lists";
import type { Subject } from "../finding";
import { EARNED_RUNS, effortFor } from "./budget";
import type { Surveyor } from "./coverage";
import type { Trials } from "./trials";

const MOST_SURVEYED = { failing: 8, passing: 24 };

/** However small the budget, this many tests of each kind are watched. */
const FEWEST_TESTS = 3;

/** Those of its own step tell most about a failure, and then the nearest. */
function nearestFirst(subjects: Subject[], first: Subject): Subject[] {
  const start = subjects.indexOf(first);
  const distanceOf = ({ step }: Subject, index: number): number =>
    (step === first.step ? 0 : subjects.length) + Math.abs(index - start);
  return subjects
    .map((subject, index) => ({ subject, distance: distanceOf(subject, index) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ subject }) => subject);
}

/** The first few of each step, in the order that they had. */
export function fewOfEachStep(subjects: Subject[], mostOf: (step: string) => number): Subject[] {
  const steps = [...grouped(subjects, ({ step }) => step)];
  const kept = new Set(steps.flatMap(([step, own]) => own.slice(0, mostOf(step))));
  return subjects.filter((subject) => kept.has(subject));
}

export async function surveyAround(
  first: Subject,
  subjects: Subject[],
  surveyor: Surveyor,
  trials: Trials,
): Promise<void> {
  const { shares, mostPassing } = effortFor(first);
  trials.raiseBudget(EARNED_RUNS * ((await surveyor.of(first))?.cost ?? 0));
  const nearest = nearestFirst(subjects, first);
  const chosen = {
    failing: nearest.filter(({ outcome }) => outcome !== "passed"),
    passing: fewOfEachStep(
      nearest.filter(({ outcome }) => outcome === "passed"),
      (step) => (step === first.step ? mostPassing.own : mostPassing.other),
    ),
  };
  for (const kind of ["failing", "passing"] as const)
    for (const [index, subject] of chosen[kind].slice(0, MOST_SURVEYED[kind]).entries())
      if (trials.isWithin(shares[kind]) || (subject.testFile && index < FEWEST_TESTS))
        await surveyor.of(subject);
}
