/**
 * @file SlowEffect.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * An effect that slows an enemy, and wears off gradually.
 */

import { definePart, numberField } from "bullseye-kit/tower-defense";
import type { Affliction, Part } from "bullseye-kit/tower-defense";

const INITIAL = { factor: 0.3, duration: 3 };
const SHORTEST_DURATION = 0.1;

/**
 * Describes the effect for the table. Each hit makes a slowing of its own.
 * @returns the part called SlowEffect
 */
export function slowEffect(): Part {
  return definePart("effect", {
    type: "SlowEffect",
    about: "Slows the enemy, which then regains its speed bit by bit.",
    parameters: {
      Factor: numberField("share of the speed that is left at first", INITIAL.factor, { max: 1 }),
      Duration: numberField("seconds", INITIAL.duration, { min: SHORTEST_DURATION }),
    },
    create: (values) => ({
      apply: (target) => target.afflict(new Slowing(values.Factor, values.Duration)),
    }),
  });
}

class Slowing implements Affliction {
  private readonly factor: number;
  private readonly duration: number;
  private age = 0;

  /**
   * Starts a slowing.
   * @param factor the share of the speed that is left at first
   * @param duration the seconds until all of it is back
   */
  public constructor(factor: number, duration: number) {
    this.factor = factor;
    this.duration = duration;
  }

  /**
   * Tells how slow the enemy is now.
   * @returns a share that rises evenly from the factor to 1
   */
  public speedShare(): number {
    return this.factor + ((1 - this.factor) * this.age) / this.duration;
  }

  /**
   * Lets time pass.
   * @param seconds how much time
   * @returns whether the slowing goes on
   * @changes its age
   */
  public update(seconds: number): boolean {
    this.age += seconds;
    return this.age < this.duration;
  }
}
