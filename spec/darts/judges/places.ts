// Places on the canvas, and those where tossed darts land.
import { asCode, rounded } from "bullseye-kit/basics";
import type { CheckContext } from "bullseye-kit/checks";
import { DARTS } from "../api";
import type { Darts } from "../api";

export type Place = [x: number, y: number];

export const AXES: Place[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const ALMOST_ONE = 1 - 2 ** -53;

/** For Math.random, so that the first tosses meet the least and the most that it can give. */
export const EXTREMES = [0, 0, ALMOST_ONE, ALMOST_ONE, 0, ALMOST_ONE, ALMOST_ONE, 0];

/** Values for Math.random for one game, from those of three darts. Further darts land opposite these, in the same rings. */
export function throwsLike(threeDarts: number[]): number[] {
  return [...threeDarts, ...threeDarts.map((value) => 1 - value)].slice(0, 2 * DARTS);
}

export function placeText([x, y]: Place): string {
  return `(${[x, y].map((value) => (typeof value === "number" ? rounded(value) : asCode(value))).join(", ")})`;
}

export function tossMany(
  { run }: CheckContext<Darts>,
  maxX: number,
  maxY: number,
  count: number,
): Place[] {
  const called = `const dart = new Dart("red")\ndart.toss(${maxX}, ${maxY})   // ${count} times\ndart.getX(), dart.getY()`;
  // One flat list is quicker to carry out of the sandbox than many pairs.
  const values = run(
    { called, member: "Dart.toss" },
    ({ Dart }, width, height, times) => {
      const dart = new Dart("red");
      const both: number[] = [];
      for (let toss = 0; toss < times; toss++) {
        dart.toss(width, height);
        both[2 * toss] = dart.getX();
        both[2 * toss + 1] = dart.getY();
      }
      return both;
    },
    maxX,
    maxY,
    count,
  );
  return Array.from({ length: count }, (_, toss) => [values[2 * toss], values[2 * toss + 1]]);
}
