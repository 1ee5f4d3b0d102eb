// What an edit does to the enemies that are on their way. It never takes one to the end.
import type { Point } from "../game";
import { distanceBetween } from "../geometry";
import type { LiveSprite } from "./live-sprite";

/** For this long after its way was edited, an enemy that arrives goes back to the start instead. */
const SPARED_SECONDS = 3;

interface Way {
  /** The same for two ways that differ at most in speed. */
  mark: string;
  /** In pixels, for a sprite that follows a path. */
  length?: number;
}

export function wayOf({ archetype, prototype: { movement }, origin, route }: LiveSprite): Way {
  const { Speed: _speed, Path: ownPath = [], ...others } = movement?.parameters ?? {};
  const points = [origin, ...(route ?? (ownPath as Point[]))];
  const mark = JSON.stringify([archetype, movement?.type, others, points]);
  if (movement?.type !== "PathMovement") return { mark };
  const legs = points.slice(1).map((to, index) => distanceBetween(points[index], to));
  return { mark, length: legs.reduce((total, leg) => total + leg, 0) };
}

/** On a shorter path, an enemy that was half-way is still half-way. */
export function keepOnWay(enemy: LiveSprite, before: Way): void {
  const { mark, length } = wayOf(enemy);
  if (mark === before.mark) return;
  enemy.sparedSeconds = SPARED_SECONDS;
  if (length !== undefined && before.length !== undefined && length < before.length)
    enemy.travelled *= length / before.length;
}
