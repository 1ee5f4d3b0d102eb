import { numberField } from "../fields";
import { pointFrom } from "../geometry";
import { definePart } from "../parts";
import type { Movement, Sprite, World } from "../parts";

class DirectedDistanceMovement implements Movement {
  private heading: number | undefined;

  public constructor(
    private readonly speed: number,
    private readonly distance: number,
  ) {}

  public move(sprite: Sprite, seconds: number, world: World): void {
    this.heading ??= sprite.angle;
    const left = Math.max(0, this.distance - sprite.travelled);
    const step = this.speed * sprite.speedShare * seconds;
    sprite.moveTo(pointFrom(sprite, this.heading, Math.min(step, left)));
    if (step >= left) world.arrive(sprite);
  }
}

export const directedDistanceMovement = definePart("movement", {
  type: "DirectedDistanceMovement",
  about: "Goes straight on, the way it faced at first, for a set distance.",
  parameters: {
    Speed: numberField("pixels per second", 500),
    Distance: numberField("pixels", 200),
  },
  create: ({ Speed, Distance }) => new DirectedDistanceMovement(Speed, Distance),
});
