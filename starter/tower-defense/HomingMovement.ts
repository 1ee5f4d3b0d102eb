/**
 * @file HomingMovement.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { angleTo, definePart, distanceBetween, numberField, pointFrom } from "bullseye-kit/tower-defense";
import type { Movement, Part, Point, Sprite, World } from "bullseye-kit/tower-defense";

const INITIAL = { speed: 60, targetX: 800, targetY: 400 };

/**
 * Describes the movement for the table.
 * @returns the part called HomingMovement
 */
export function homingMovement(): Part {
  return definePart("movement", {
    type: "HomingMovement",
    about: "Flies straight to a target, whatever the path.",
    parameters: {
      Speed: numberField("pixels per second", INITIAL.speed),
      TargetX: numberField("pixels", INITIAL.targetX),
      TargetY: numberField("pixels", INITIAL.targetY),
    },
    create: (values) => new HomingMovement(values.Speed, { x: values.TargetX, y: values.TargetY }),
  });
}

class HomingMovement implements Movement {
  // TODO: add the fields that it needs.

  public constructor(speed: number, target: Point) {
    // TODO (step "homing"): keep both.
    throw new Error("Not started: HomingMovement's constructor");
  }

  public move(sprite: Sprite, seconds: number, world: World): void {
    // TODO (step "homing"): go straight towards the target, and arrive on it.
    throw new Error("Not started: move");
  }
}
