import { numberField, pathField } from "../fields";
import type { Point } from "../game";
import { angleTo, distanceBetween, pointFrom } from "../geometry";
import { definePart } from "../parts";
import type { Movement, Sprite, World } from "../parts";

class PathMovement implements Movement {
  public constructor(
    private readonly speed: number,
    private readonly path: Point[],
  ) {}

  /** The place follows from the distance travelled alone, so a path that is edited in mid-game takes its sprites along. */
  public move(sprite: Sprite, seconds: number, world: World): void {
    const step = this.speed * sprite.speedShare * seconds;
    let left = sprite.travelled + step;
    let from = sprite.origin;
    for (const to of sprite.route ?? this.path) {
      const length = distanceBetween(from, to);
      if (left < length) {
        sprite.angle = angleTo(from, to);
        return sprite.moveTo(pointFrom(from, sprite.angle, left), step);
      }
      left -= length;
      from = to;
    }
    sprite.moveTo(from, step - left);
    world.arrive(sprite);
  }
}

export const pathMovement = definePart("movement", {
  type: "PathMovement",
  about: "Follows a path of straight lines. A wave's path replaces its own.",
  parameters: { Speed: numberField("pixels per second", 70), Path: pathField() },
  create: ({ Speed, Path }) => new PathMovement(Speed, Path),
});
