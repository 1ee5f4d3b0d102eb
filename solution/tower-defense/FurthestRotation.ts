/**
 * @file FurthestRotation.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * A rotation that picks the most urgent enemy: the one furthest along.
 */

import { angleTo, definePart, numberField } from "bullseye-kit/tower-defense";
import type { Part, Rotation, Sprite, World } from "bullseye-kit/tower-defense";

const INITIAL_RANGE = 150;

/**
 * Describes the rotation for the table.
 * @returns the part called FurthestRotation
 */
export function furthestRotation(): Part {
  return definePart("rotation", {
    type: "FurthestRotation",
    about: "Aims at the enemy in range that has come furthest.",
    parameters: { Range: numberField("pixels", INITIAL_RANGE) },
    create: (values) => new FurthestRotation(values.Range),
  });
}

class FurthestRotation implements Rotation {
  /** Public, so that the player can draw its circle. */
  public readonly range: number;

  /**
   * Makes the rotation of one tower.
   * @param range how far it looks, in pixels
   */
  public constructor(range: number) {
    this.range = range;
  }

  /**
   * Aims at once. With no enemy in range, the tower stays as it is and holds its fire.
   * @param sprite the tower to turn
   * @param _seconds unused, since aiming takes no time
   * @param world asked for the enemies
   */
  public turn(sprite: Sprite, _seconds: number, world: World): void {
    const [target] = world
      .enemiesNear(sprite, this.range)
      .sort((first, second) => second.travelled - first.travelled);
    sprite.holdsFire = target === undefined;
    if (target !== undefined) {
      sprite.angle = angleTo(sprite, target);
    }
  }
}
