/**
 * @file HomingMovement.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * A movement for flying enemies, which need no path.
 */

import {
  angleTo,
  definePart,
  distanceBetween,
  numberField,
  pointFrom,
} from "bullseye-kit/tower-defense";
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
  private readonly speed: number;
  private readonly target: Point;

  /**
   * Makes the movement of one sprite.
   * @param speed in pixels per second
   * @param target where it is going
   */
  public constructor(speed: number, target: Point) {
    this.speed = speed;
    this.target = target;
  }

  /**
   * Takes the sprite one step nearer, and never past the target.
   * @param sprite the sprite to move
   * @param seconds how much time passes
   * @param world told when the sprite arrives
   */
  public move(sprite: Sprite, seconds: number, world: World): void {
    const step = this.speed * sprite.speedShare * seconds;
    if (step >= distanceBetween(sprite, this.target)) {
      sprite.moveTo(this.target);
      world.arrive(sprite);
    } else {
      sprite.angle = angleTo(sprite, this.target);
      sprite.moveTo(pointFrom(sprite, sprite.angle, step));
    }
  }
}
