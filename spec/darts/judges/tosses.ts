// Chance is judged by behaviour: where many tosses land, never which numbers come in which order.
import { demand } from "../../../grader/checks/check";
import type { Trial } from "../../../grader/checks/check";
import { asCode, rounded } from "../../../kit/base/words";
import type { Darts } from "../api";

export type Place = [x: number, y: number];

const ALMOST_ONE = 1 - 2 ** -53;
const BANDS = 5;

export function placeText([x, y]: Place): string {
  return `(${[x, y].map((value) => (typeof value === "number" ? rounded(value) : asCode(value))).join(", ")})`;
}

export function tossMany(
  { run }: Trial<Darts>,
  maxX: number,
  maxY: number,
  count: number,
): Place[] {
  const called = `const dart = new Dart("red")\ndart.toss(${maxX}, ${maxY})   // ${count} times\ndart.getX(), dart.getY()`;
  return run(
    { called, member: "Dart.toss" },
    ({ Dart }, width, height, times) => {
      const dart = new Dart("red");
      const places: Place[] = [];
      for (let toss = 0; toss < times; toss++) {
        dart.toss(width, height);
        places[toss] = [dart.getX(), dart.getY()];
      }
      return places;
    },
    maxX,
    maxY,
    count,
  );
}

export function demandInBounds(trial: Trial<Darts>, maxX: number, maxY: number): void {
  // The first tosses meet the least and the most that Math.random can give.
  trial.rigRandom([0, 0, ALMOST_ONE, ALMOST_ONE, 0, ALMOST_ONE, ALMOST_ONE, 0]);
  const places = tossMany(trial, maxX, maxY, 60);
  const isIn = ([x, y]: Place, right: number, bottom: number): boolean =>
    typeof x === "number" && typeof y === "number" && x >= 0 && x <= right && y >= 0 && y <= bottom;
  const stray = places.find((place) => !isIn(place, maxX, maxY));
  const expected = `places with x from 0 to ${maxX} and y from 0 to ${maxY}`;
  demand(stray === undefined, () => ({
    expected,
    got: placeText(stray as Place),
    mistakes: [
      [
        places.flat().some((value) => !Number.isFinite(value)),
        "One of these is not a number. Do getX and getY each return a field that toss has set?",
      ],
      [
        places.every(([x, y]) => x === y),
        "x and y are always the same. Do getX and getY each return their own field?",
      ],
      [
        places.every((place) => isIn(place, maxY, maxX)),
        "It looks as if maxX and maxY have changed places.",
      ],
      [
        places.every((place) => isIn(place, maxX + 1, maxY + 1)),
        "It can land just past the limit. Math.random() can come as close to 1 as you like: what is the most that your formula gives then?",
      ],
      [
        places.every((place) => isIn(place, Math.max(maxX, maxY), Math.max(maxX, maxY))),
        "x and y have different limits. Does each use its own?",
      ],
      [
        places.flat().some((value) => value < 0),
        "Math.random() can give exactly 0. What does your formula give then?",
      ],
      [
        !isIn(places[places.length - 1], 5 * maxX, 5 * maxY),
        "The dart drifts further with each toss. A toss replaces the old place; it does not add to it.",
      ],
    ],
  }));
  demand(new Set(places.map(String)).size > 1, () => ({
    expected: `different ${expected}`,
    got: `${placeText(places[0])} every time`,
    mistakes: [
      [
        true,
        "Does toss store the new place in the fields? A variable made with let or const is gone when the method ends.",
      ],
    ],
  }));
}

/** Which of some equal bands a value lies in. */
export function bandOf(value: number, limit: number, bands: number): number {
  return Math.max(0, Math.min(bands - 1, Math.floor((value / limit) * bands)));
}

/** Takes a square, so that mixing up the two limits is charged once, by the check of the bounds. */
export function demandSpread(trial: Trial<Darts>, limit: number): void {
  const places = tossMany(trial, limit, limit, 600);
  for (const [axis, name] of ["x", "y"].entries()) {
    const values = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    demand(least <= limit * 0.04 && most >= limit * 0.96, () => ({
      expected: `${name} everywhere from 0 to ${limit}`,
      got: `${name} from ${rounded(least)} to ${rounded(most)}`,
      mistakes: [
        [
          most === least,
          "This never changes. Math.floor(Math.random()) is always 0, so look at your brackets, and check that toss sets both fields.",
        ],
        [most <= 1, "Math.random() stays below 1. How can you stretch that to the whole range?"],
        [
          true,
          "Try your formula by hand, once with Math.random() at 0 and once just under 1. It should use the method's parameters.",
        ],
      ],
    }));
    // 120 are expected in each band, give or take 10. These limits are six such steps away.
    const counts = Array.from(
      { length: BANDS },
      (_, band) => values.filter((value) => bandOf(value, limit, BANDS) === band).length,
    );
    demand(
      counts.every((count) => count >= 62 && count <= 185),
      () => ({
        expected: `about 120 darts in each fifth of the range of ${name}`,
        got: counts.join(", "),
        mistakes: [
          [
            true,
            "Some places are likelier than others. One call of Math.random() for each direction gives an even spread.",
          ],
        ],
      }),
    );
  }
}
