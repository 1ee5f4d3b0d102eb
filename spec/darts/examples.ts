// How the examples of the checks, the handout and the lessons follow the parameters.

/**
 * The interval of the example board, which is 300 across and has a little room to spare.
 * With none of these is one radius twice another, which would look like a diameter taken for a radius.
 */
export function exampleIntervalFor(minRadius: number): number {
  return [76, 70].find((interval) => (300 - 3 * interval) / 2 > minRadius) ?? 62;
}

/**
 * The cases of clamping are written for a least radius of 40.
 * With another, each size moves as far as the bullseye's diameter does, so that the intervals stay.
 */
export function movedSize(size: number, minRadius: number): number {
  return size + 2 * (minRadius - 40);
}

export function inWords(count: number): string {
  return ["no", "one", "two", "three", "four", "five", "six"][count];
}
