import { checksFor } from "bullseye-kit/checks";
import { MIN_RADIUS, sized } from "../api";
import type { Darts } from "../api";
import { demandIntervals } from "../judges/clamping";
import type { Case } from "../judges/gauges";

const check = checksFor<Darts>("clamping");

/** Wrong rounding is charged by the check on whole numbers alone. */
const isOnlyRounding = (found: number, { interval, expected }: Case): boolean =>
  Math.abs(found - expected) < 1.2 && Math.abs(found - interval) > 0.5;

check(
  "clamping-keeps",
  `an interval that leaves a bullseye of radius ${MIN_RADIUS} or more stays as it is`,
  (context) => {
    demandIntervals(context, [
      { size: sized(300), interval: 50, expected: 50 },
      { size: sized(300), interval: 70, expected: 70 },
      { size: sized(320), interval: 80, expected: 80 },
    ]);
  },
);

check(
  "clamping-narrows",
  "an interval that leaves a smaller bullseye is narrowed to fit",
  (context) => {
    demandIntervals(
      context,
      [
        { size: sized(300), interval: 80, expected: 73 },
        { size: sized(300), interval: 250, expected: 73 },
      ],
      isOnlyRounding,
    );
  },
);

check(
  "clamping-whole",
  "the narrowed interval is the largest whole number that fits",
  (context) => {
    demandIntervals(context, [
      { size: sized(301), interval: 80, expected: 73 },
      { size: sized(302), interval: 80, expected: 74 },
      { size: sized(300), interval: 74, expected: 73 },
    ]);
  },
);

check("clamping-other-sizes", "narrowing works for a board of any size", (context) => {
  demandIntervals(
    context,
    [
      { size: sized(400), interval: 120, expected: 106 },
      { size: sized(200), interval: 50, expected: 40 },
    ],
    isOnlyRounding,
  );
});
