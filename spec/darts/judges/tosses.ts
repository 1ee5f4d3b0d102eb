// Chance is judged by behaviour: where many tosses land, never which numbers come in which order.
import { rounded } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import type { Darts } from "../api";
import { EXTREMES, placeText, tossMany } from "./places";
import type { Place } from "./places";
import { aboutTosses } from "./toss-mistakes";

const BANDS = 5;
/** How much of a square's side each of its corners takes. A circle inside the square just misses them. */
const CORNER = 0.14;

const WRONG_RANGE =
  "Try your formula by hand, once with Math.random() at 0 and once just under 1. Does it run from 0 to the limit?";
const UNEVEN =
  "Some places are likelier than others. One call of Math.random() for x, and one for y, gives an even spread.";

export function demandInBounds(context: CheckContext<Darts>, maxX: number, maxY: number): void {
  context.rigRandom(EXTREMES);
  const places = tossMany(context, maxX, maxY, 60);
  const isIn = ([x, y]: Place): boolean =>
    typeof x === "number" && typeof y === "number" && x >= 0 && x <= maxX && y >= 0 && y <= maxY;
  const stray = places.find((place) => !isIn(place));
  const expected = `places with x from 0 to ${maxX} and y from 0 to ${maxY}`;
  demand(stray === undefined, () =>
    aboutTosses(context, {
      expected,
      got: placeText(stray as Place),
      mistakes: [{ when: true, hint: WRONG_RANGE }],
    }),
  );
  demand(new Set(places.map(String)).size > 1, () =>
    aboutTosses(context, {
      expected: `different ${expected}`,
      got: `${placeText(places[0])} every time`,
    }),
  );
}

/** Which of some equal bands a value lies in. */
function bandOf(value: number, limit: number, bands: number): number {
  return Math.max(0, Math.min(bands - 1, Math.floor((value / limit) * bands)));
}

/** Takes a square, so that mixing up the two limits is charged once, by the check of the bounds. */
export function demandReach(context: CheckContext<Darts>, limit: number): Place[] {
  const places = tossMany(context, limit, limit, 600);
  // Whole places may stop one short of an edge.
  const spare = Math.max(1.5, limit * 0.04);
  for (const [axis, name] of ["x", "y"].entries()) {
    const values = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    demand(least <= spare && most >= limit - spare, () =>
      aboutTosses(context, {
        expected: `${name} everywhere from 0 to ${limit}`,
        got: `${name} from ${rounded(least)} to ${rounded(most)}`,
        mistakes: [
          { when: context.mentions(/Math\.random\(\) *[-+*] *Math\.random\(\)/), hint: UNEVEN },
          { when: true, hint: WRONG_RANGE },
        ],
      }),
    );
  }
  return places;
}

export function demandSpread(context: CheckContext<Darts>, limit: number): void {
  const places = demandReach(context, limit);
  const isInRange = places.flat().every((value) => value >= 0 && value <= limit + 1);
  const mistakes: Mistake[] = [{ when: true, hint: isInRange ? UNEVEN : WRONG_RANGE }];
  for (const [axis, name] of ["x", "y"].entries()) {
    // 120 are expected in each band, give or take 10. These limits are six such steps away.
    const counts = Array.from(
      { length: BANDS },
      (_, band) => places.filter((place) => bandOf(place[axis], limit, BANDS) === band).length,
    );
    demand(
      counts.every((count) => count >= 62 && count <= 185),
      () =>
        aboutTosses(context, {
          expected: `about 120 darts in each fifth of the range of ${name}`,
          got: counts.join(", "),
          mistakes,
        }),
    );
  }
  // 47 are expected, give or take 7.
  const inCorners = places.filter((place) =>
    place.every((value) => Math.abs(value / limit - 0.5) > 0.5 - CORNER),
  );
  demand(inCorners.length >= 8, () =>
    aboutTosses(context, {
      expected: "darts in the corners of the square too",
      got: `${inCorners.length} of ${places.length} near a corner`,
      mistakes,
    }),
  );
}

export function demandIndependent(context: CheckContext<Darts>): void {
  const places = tossMany(context, 300, 300, 400);
  // Measured against the range that the tosses have, since a wrong range is another check's to charge.
  const [across, down] = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => bandOf(value - least, most - least, 2));
  });
  const quarters = [0, 1, 2, 3].map(
    (quarter) => places.filter((_, toss) => across[toss] * 2 + down[toss] === quarter).length,
  );
  demand(
    quarters.every((count) => count >= 20),
    () =>
      aboutTosses(context, {
        expected: "darts in all four quarters of the square",
        got: `places such as ${places.slice(0, 3).map(placeText).join(", ")}`,
      }),
  );
}
