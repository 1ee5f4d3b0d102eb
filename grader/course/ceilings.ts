// A rubric's ceilings: checks without which an answer is plainly broken, however much else it gets right.
import * as v from "valibot";
import { InputError } from "../base/errors";
import { fields, numberFrom, text } from "../base/settings-file";
import { listed, shortened } from "../base/words";
import type { CheckInfo } from "../checks/verdict";

const MOST_LISTED_LENGTH = 600;

const ids = v.optional(v.array(text, "a list of ids"), []);

export const ceilingsSchema = v.array(
  fields({
    /** The ceiling holds until all of these pass. A step stands for its visible checks. */
    checks: ids,
    steps: ids,
    /** Of the correctness points. */
    percent: numberFrom(0, 100),
  }),
  "a list of ceilings",
);

export type CeilingRule = v.InferOutput<typeof ceilingsSchema>[number];

/** Only visible checks hold a ceiling, so that a student can see it coming. */
export function checksUnder<Check extends Pick<CheckInfo, "id" | "step" | "hidden">>(
  { checks, steps }: CeilingRule,
  all: Check[],
): Check[] {
  return all.filter(
    ({ id, step, hidden }) => !hidden && (checks.includes(id) || steps.includes(step)),
  );
}

/**
 * A ceiling that names nothing would quietly never apply.
 * @param file the rubric, as the user knows it
 */
export function assertCeilingsFit(file: string, rules: CeilingRule[], all: CheckInfo[]): void {
  const visible = all.filter(({ hidden }) => !hidden);
  const known = {
    checks: visible.map(({ id }) => id),
    steps: [...new Set(visible.map(({ step }) => step))],
  };
  for (const [index, rule] of rules.entries()) {
    const where = `${file}: ceilings.${index}`;
    if (rule.checks.length + rule.steps.length === 0)
      throw new InputError(`${where} needs "checks" or "steps", to say what must pass.`);
    for (const field of ["checks", "steps"] as const) {
      const stray = rule[field].find((id) => !known[field].includes(id));
      if (stray !== undefined)
        throw new InputError(
          `${where}.${field} lists "${stray}", which is not one of the visible ${field}; it may list ${shortened(listed(known[field]), MOST_LISTED_LENGTH)}.`,
        );
    }
  }
}
