// The most that a plainly broken answer can earn, and the words that let a student redo that sum.
import { listed, rounded } from "../base/words";
import { checksUnder } from "../course/ceilings";
import type { CeilingRule } from "../course/ceilings";
import type { Ceiling, CheckResult, Graded, Points } from "../result";

const MOST_NAMED = 3;

/**
 * A check that is not started holds its ceiling too, or else deleting broken code would raise a score.
 * @returns the lowest ceiling that holds, if the checks have earned more than that
 */
export function ceilingOver(
  rules: CeilingRule[],
  checks: CheckResult[],
  { score, maxScore }: Points,
): Ceiling | undefined {
  return rules
    .map((rule) => ({
      points: rounded((maxScore * rule.percent) / 100),
      checks: checksUnder(rule, checks)
        .filter(({ status }) => status !== "passed")
        .map(({ id }) => id),
    }))
    .filter((ceiling) => ceiling.checks.length > 0 && ceiling.points < score)
    .sort((a, b) => a.points - b.points)
    .at(0);
}

/** Only the excess comes off, so what the failed checks have cost already is not taken again. */
export function excessOver(ceiling: Ceiling | undefined, { score }: Points): number {
  return ceiling ? rounded(score - ceiling.points) : 0;
}

/** @returns undefined where there is no ceiling, or where a larger deduction stands in its place */
export function ceilingText({
  ceiling,
  checks,
  correctness,
  deduction,
}: Pick<Graded, "ceiling" | "checks" | "correctness" | "deduction">): string | undefined {
  if (!ceiling || (deduction && deduction.reason !== "does-not-work")) return undefined;
  const titles = checks
    .filter(({ id }) => ceiling.checks.includes(id))
    .map(({ title }) => `"${title}"`);
  if (titles.length > MOST_NAMED) titles.splice(1, Infinity, `${titles.length - 1} more`);
  const until = titles.length === 1 ? `the check ${titles[0]} passes` : `${listed(titles)} pass`;
  const sum = `${correctness.score} - ${ceiling.points} = ${excessOver(ceiling, correctness)}`;
  const loss = deduction ? `the deduction is ${sum}` : `a hand-in would have a deduction of ${sum}`;
  return `Until ${until}, correctness counts for at most ${ceiling.points} points. So ${loss}.`;
}
