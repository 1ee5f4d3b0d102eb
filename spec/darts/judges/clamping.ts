// The rule for the interval that a board uses.
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import { radiiOf } from "../api";
import type { Darts } from "../api";
import { clampingMistakes } from "./clamping-mistakes";
import { drawingGauge, scoreGauge, twinGauge } from "./gauges";
import type { Case, Gauge, Reading } from "./gauges";

/**
 * The drawing is asked first. `score` must agree with it, once it is written and right for a plain board.
 * @param isExcused whether a wrong interval is another check's to charge
 */
export function demandIntervals(
  context: CheckContext<Darts>,
  cases: Case[],
  isExcused?: (found: number, test: Case) => boolean,
): void {
  const gauges = [drawingGauge(context), scoreGauge(context)].filter(
    (gauge) => gauge !== undefined,
  );
  const isRightByOther = (gauge: Gauge, test: Case): boolean =>
    gauges.some((other) => other !== gauge && other.isSound() && other.confirms(test));
  const mistakesIn = (gauge: Gauge, test: Case, wrong: Reading): Mistake[] => [
    {
      when: context.optional(() => isRightByOther(gauge, test)) === true,
      hint: "The drawing and the scores disagree on this board. Do draw and score both use the narrowed interval?",
    },
    ...clampingMistakes(context, gauge, test, wrong),
  ];
  const hasJudged = (gauge: Gauge, isLastResort: boolean = false): boolean => {
    for (const test of cases) {
      const wrong = gauge.read(test);
      if (wrong && !gauge.isSound()) return false;
      demand(
        wrong === undefined ||
          (wrong.interval !== undefined && isExcused?.(wrong.interval, test) === true),
        () => ({
          ...(wrong as Reading),
          expected: `an interval of ${test.expected}, and a bullseye of radius ${radiiOf(test.size, test.expected)[3]}`,
          member: "DartBoard.constructor",
          // Only a board that is wrong in an earlier step is compared with itself.
          isConsequence: isLastResort,
          mistakes: isLastResort ? [] : mistakesIn(gauge, test, wrong as Reading),
        }),
      );
    }
    return true;
  };
  if (!gauges.map((gauge) => hasJudged(gauge)).includes(true)) hasJudged(twinGauge(context), true);
}
