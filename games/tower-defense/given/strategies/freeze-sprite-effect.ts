import { numberField } from "../fields";
import { definePart } from "../parts";
import type { Affliction } from "../parts";

/** Each hit makes a new one, since each enemy thaws in its own time. */
class Freeze implements Affliction {
  public constructor(private secondsLeft: number) {}

  public speedShare(): number {
    return 0;
  }

  public update(seconds: number): boolean {
    this.secondsLeft -= seconds;
    return this.secondsLeft > 1e-9;
  }
}

export const freezeSpriteEffect = definePart("effect", {
  type: "FreezeSpriteEffect",
  about: "Damages the enemy, and stops it for a while.",
  parameters: { DamageValue: numberField("health points", 5), Duration: numberField("seconds", 1) },
  create: ({ DamageValue, Duration }) => ({
    apply(target): void {
      target.damage(DamageValue);
      target.afflict(new Freeze(Duration));
    },
  }),
});
