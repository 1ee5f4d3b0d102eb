import type { Point } from "./game";

const DEGREES_PER_RADIAN = 180 / Math.PI;

export function distanceBetween(from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return Math.sqrt(across * across + down * down);
}

/** In degrees, clockwise from the x axis. */
export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x) * DEGREES_PER_RADIAN;
}

/** The point at a distance from another, in a direction given in degrees. */
export function pointFrom(from: Point, angle: number, distance: number): Point {
  return {
    x: from.x + distance * Math.cos(angle / DEGREES_PER_RADIAN),
    y: from.y + distance * Math.sin(angle / DEGREES_PER_RADIAN),
  };
}

/** How far along a line, from 0 to 1, it first enters a box around (0, 0); undefined if it never does. */
export function entryIntoBox(
  from: Point,
  to: Point,
  halfWidth: number,
  halfHeight: number,
): number | undefined {
  let [enter, leave] = [0, 1];
  for (const [start, change, half] of [
    [from.x, to.x - from.x, halfWidth],
    [from.y, to.y - from.y, halfHeight],
  ]) {
    if (change === 0 && Math.abs(start) >= half) return undefined;
    if (change === 0) continue;
    const [first, second] = [(-half - start) / change, (half - start) / change];
    enter = Math.max(enter, Math.min(first, second));
    leave = Math.min(leave, Math.max(first, second));
  }
  return enter < leave ? enter : undefined;
}
