import { numbersField, signedField } from "../fields";
import { definePart } from "../parts";
import type { Rotation, Sprite } from "../parts";

class LimitedRotation implements Rotation {
  private swept = 0;

  public constructor(
    private readonly speed: number,
    private readonly low: number,
    private readonly high: number,
  ) {}

  public turn(sprite: Sprite, seconds: number): void {
    const span = this.high - this.low;
    this.swept = span === 0 ? 0 : (this.swept + this.speed * seconds) % (2 * span);
    sprite.angle = this.high - Math.abs(span - this.swept);
  }
}

export const limitedRotation = definePart("rotation", {
  type: "LimitedRotation",
  about: "Sweeps to and fro between two angles.",
  parameters: {
    RotationSpeed: signedField("degrees per second", 90),
    RotationRange: numbersField("degrees: low, high", [0, 90], 2),
  },
  create: ({ RotationSpeed, RotationRange }) =>
    new LimitedRotation(
      Math.abs(RotationSpeed),
      Math.min(...RotationRange),
      Math.max(...RotationRange),
    ),
});
