import { numberField } from "../fields";
import { angleTo, distanceBetween } from "../geometry";
import { definePart } from "../parts";
import type { Rotation, Sprite, World } from "../parts";

class NearestRotation implements Rotation {
  public constructor(public readonly range: number) {}

  public turn(sprite: Sprite, _seconds: number, world: World): void {
    let target: Sprite | undefined;
    for (const enemy of world.enemiesNear(sprite, this.range)) {
      if (
        enemy !== sprite &&
        (!target || distanceBetween(sprite, enemy) < distanceBetween(sprite, target))
      )
        target = enemy;
    }
    sprite.holdsFire = target === undefined;
    if (target) sprite.angle = angleTo(sprite, target);
  }
}

export const nearestRotation = definePart("rotation", {
  type: "NearestRotation",
  about: "Aims at the nearest enemy in range, and holds its fire while there is none.",
  parameters: { Range: numberField("pixels", 150) },
  create: ({ Range }) => new NearestRotation(Range),
});
