import * as v from "valibot";
import { InputError } from "../base/errors";
import { pathOf } from "../base/files";
import { sum } from "../base/lists";
import { fields, numberFrom, readSettings } from "../base/settings-file";
import { listed } from "../base/words";
import { host } from "../host";
import type { Assignment } from "./assignment";

const points = numberFrom(0, 1000);
const weights = v.record(v.string(), points, "an object that gives each check's id its points");
const step = fields({ checks: weights, hiddenChecks: v.optional(weights, {}) });
const category = fields({ each: points, cap: points });

const rubricSchema = fields({
  formatVersion: v.literal(1, "1"),
  correctness: fields({
    points,
    steps: v.record(v.string(), step, "an object with an entry for each step"),
  }),
  style: fields({
    points,
    categories: fields({
      names: category,
      constants: category,
      whitespace: category,
      unnecessary: category,
      structure: category,
      documentation: category,
    }),
  }),
  deductions: fields({ "does-not-compile": points, "does-not-run": points }),
});

export interface Rubric extends v.InferOutput<typeof rubricSchema> {
  file: string;
  /** The checks that were added after it was saved. */
  lacks: string[];
}

interface Check {
  id: string;
  step: string;
  hidden: boolean;
}

function totalOf(weights: Record<string, number>): number {
  return sum(Object.values(weights));
}

function assertSameNames(rubric: Rubric, field: string, given: string[], known: string[]): void {
  const where = `${host().files.nameOf(rubric.file)}: ${field}`;
  const stray = given.find((id) => !known.includes(id));
  if (stray)
    throw new InputError(
      `${where} lists "${stray}", which does not belong there; it may list ${listed(known) || "nothing"}.`,
    );
  const lacking = known.find((id) => !given.includes(id));
  if (lacking)
    throw new InputError(
      `${where} has no entry for "${lacking}"; to leave a check out of the grade, give it 0 points.`,
    );
}

export function loadRubric(
  assignment: Assignment,
  file: string = pathOf(assignment.folder, "rubric.json"),
): Rubric {
  const settings = readSettings(file, rubricSchema);
  const weighted = Object.values(settings.correctness.steps).flatMap(({ checks, hiddenChecks }) =>
    Object.keys({ ...checks, ...hiddenChecks }),
  );
  const rubric = {
    ...settings,
    file,
    lacks: assignment.laterChecks.filter((id) => !weighted.includes(id)),
  };
  assertSameNames(
    rubric,
    "correctness.steps",
    Object.keys(rubric.correctness.steps),
    assignment.steps.map(({ id }) => id),
  );
  if (Object.values(rubric.correctness.steps).every(({ checks }) => totalOf(checks) === 0)) {
    throw new InputError(
      `${host().files.nameOf(file)}: correctness.steps must give at least one visible check more than 0 points.`,
    );
  }
  return rubric;
}

export function rubricNotes({ lacks }: Rubric): string[] {
  return lacks.length === 0
    ? []
    : [
        `The rubric is older than ${listed(lacks)}, which therefore ${lacks.length === 1 ? "earns" : "earn"} no points.`,
      ];
}

/** A check without points, or points without a check, would quietly skew every grade. */
export function assertRubricCovers(rubric: Rubric, all: Check[], withHidden: boolean): void {
  const checks = all.filter(({ id }) => !rubric.lacks.includes(id));
  for (const [name, weighted] of Object.entries(rubric.correctness.steps)) {
    for (const field of withHidden
      ? (["checks", "hiddenChecks"] as const)
      : (["checks"] as const)) {
      const known = checks
        .filter((check) => check.step === name && check.hidden === (field === "hiddenChecks"))
        .map(({ id }) => id);
      assertSameNames(
        rubric,
        `correctness.steps.${name}.${field}`,
        Object.keys(weighted[field]),
        known,
      );
    }
  }
}

/** The checks' points are scaled to the rubric's total. Without the hidden checks, a step's visible ones stand for all of it. */
export function pointsFor({ correctness }: Rubric, check: Check, withHidden: boolean): number {
  const stepTotal = ({ checks, hiddenChecks }: v.InferOutput<typeof step>): number =>
    totalOf(checks) + totalOf(hiddenChecks);
  const own = correctness.steps[check.step];
  const weight = (check.hidden ? own.hiddenChecks : own.checks)[check.id] ?? 0;
  const stretch = withHidden || weight === 0 ? 1 : stepTotal(own) / totalOf(own.checks);
  return (
    (weight * stretch * correctness.points) / sum(Object.values(correctness.steps).map(stepTotal))
  );
}
