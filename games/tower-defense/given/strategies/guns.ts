import type { Attack, Sprite, World } from "../parts";

/** Fires one bullet from each gun, at a steady rate. Both attacks are made of this. */
export class Guns implements Attack {
  private secondsToWait = 0;

  /** @param angles of each gun, from the sprite's own */
  public constructor(
    private readonly secondsBetweenShots: number,
    private readonly bullet: string,
    private readonly angles: number[],
  ) {}

  public attack(sprite: Sprite, seconds: number, world: World): void {
    // The tiny margin keeps rounding from delaying a shot by a whole step.
    while (this.secondsToWait < 1e-9 && !sprite.holdsFire) {
      for (const angle of this.angles) world.shoot(sprite, this.bullet, sprite.angle + angle);
      this.secondsToWait += this.secondsBetweenShots;
    }
    this.secondsToWait = sprite.holdsFire
      ? Math.max(0, this.secondsToWait - seconds)
      : this.secondsToWait - seconds;
  }
}
