// A level's roads. In the file each wave has a spawn point and a path; waves that have the same ones share a road.
import { FIELD_SIZE } from "../../given";
import type { Level, Point, Wave } from "../../given";

export type Course = Pick<Wave, "x" | "y" | "path">;

export interface Road {
  /** Such as "Road A". */
  name: string;
  /** The indexes of the waves that take it. */
  waves: number[];
}

const LANE_GAP = 110;
const FIRST_LENGTH = 200;

export function courseOf({ x, y, path }: Course): Course {
  return structuredClone({ x, y, path });
}

const markOf = (course: Course): string => JSON.stringify(courseOf(course));

export function roadsOf({ waves }: Pick<Level, "waves">): Road[] {
  const marks = waves.map(markOf);
  return [...new Set(marks)].map((mark, index) => ({
    name: `Road ${index < 26 ? String.fromCharCode(65 + index) : index + 1}`,
    waves: marks.flatMap((each, wave) => (each === mark ? wave : [])),
  }));
}

/** A short straight road from the left edge, where none of these waves begins. */
export function newCourse(waves: Wave[]): Course {
  const isTaken = (y: number): boolean => waves.some((wave) => wave.x === 0 && wave.y === y);
  let y = FIELD_SIZE / 2;
  for (let tries = 0; tries < waves.length && isTaken(y); tries++) y = (y + LANE_GAP) % FIELD_SIZE;
  return { x: 0, y, path: [{ x: FIRST_LENGTH, y }] };
}

/** From the spawn point on. Text that is not yet a path or a number is drawn as nothing. */
export function pointsOf({ x, y, path }: Course): Point[] {
  return [{ x: Number(x) || 0, y: Number(y) || 0 }, ...(Array.isArray(path) ? path : [])];
}
