import { numberField } from "../fields";
import { definePart } from "../parts";
import type { Affliction, Sprite } from "../parts";

class Poison implements Affliction {
  private secondsToWait = 0;

  public constructor(
    private readonly victim: Sprite,
    private readonly damage: number,
    private ticksLeft: number,
    private readonly delay: number,
  ) {}

  public update(seconds: number): boolean {
    for (
      this.secondsToWait -= seconds;
      this.secondsToWait < 1e-9 && this.ticksLeft > 0;
      this.secondsToWait += this.delay
    ) {
      this.victim.damage(this.damage);
      this.ticksLeft--;
    }
    return this.ticksLeft > 0;
  }
}

export const tickHealthEffect = definePart("effect", {
  type: "TickHealthEffect",
  about: "Damages the enemy several times, the first at once.",
  parameters: {
    DamageValue: numberField("health points for each tick", 1),
    TickCount: numberField("ticks", 5, { isWhole: true, max: 10_000 }),
    TickDelay: numberField("seconds between ticks", 0.5),
  },
  create: ({ DamageValue, TickCount, TickDelay }) => ({
    apply(target): void {
      const poison = new Poison(target, DamageValue, TickCount, TickDelay);
      if (poison.update(0)) target.afflict(poison);
    },
  }),
});
