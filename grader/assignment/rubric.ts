import path from "node:path";
import * as v from "valibot";
import { InputError } from "../../kit/base/errors";
import { forUser } from "../../kit/base/paths";
import { fields, numberFrom, readSettings } from "../../kit/base/settings-file";
import { listed } from "../../kit/base/words";
import type { Assignment } from "./assignment";

const points = numberFrom(0, 1000);
const weights = v.record(v.string(), points, "an object that gives each check's id its points");
const category = fields({ each: points, cap: points });

const rubricSchema = fields({
  formatVersion: v.literal(1, "1"),
  correctness: fields({ points, checks: weights, hiddenChecks: v.optional(weights, {}) }),
  style: fields({
    points,
    categories: fields({
      names: category, constants: category, whitespace: category, unnecessary: category, structure: category, documentation: category,
    }),
  }),
  deductions: fields({ "does-not-compile": points, "does-not-run": points }),
});

export interface Rubric extends v.InferOutput<typeof rubricSchema> {
  file: string;
}

export function loadRubric(assignment: Assignment, file: string = path.join(assignment.folder, "rubric.json")): Rubric {
  const rubric = { ...readSettings(file, rubricSchema), file };
  if (!Object.values(rubric.correctness.checks).some((weight) => weight > 0)) {
    throw new InputError(`${forUser(file)}: correctness.checks must give at least one check more than 0 points.`);
  }
  return rubric;
}

/** A check without points, or points without a check, would quietly skew every grade. */
export function assertRubricCovers(rubric: Rubric, checks: { id: string; hidden: boolean }[], withHidden: boolean): void {
  for (const field of withHidden ? ["checks", "hiddenChecks"] as const : ["checks"] as const) {
    const known = checks.filter(({ hidden }) => hidden === (field === "hiddenChecks")).map(({ id }) => id);
    const weighted = Object.keys(rubric.correctness[field]);
    const where = `${forUser(rubric.file)}: correctness.${field}`;
    const stray = weighted.find((id) => !known.includes(id));
    if (stray) throw new InputError(`${where} lists "${stray}", which is not a check; the checks are ${listed(known)}.`);
    const unweighted = known.find((id) => !weighted.includes(id));
    if (unweighted) throw new InputError(`${where} has no entry for the check "${unweighted}"; give it a number from 0 to 1000.`);
  }
}
