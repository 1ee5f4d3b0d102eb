/**
 * @file Settings.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

export function problemWith(text: string): string | null {
  // TODO (step "settings"): say why this is not a whole number from 1 to 100, or give null if it is one.
  throw new Error("Not started: problemWith");
}

export class Settings {
  // TODO: add the fields that the settings need.

  public constructor(startSpeed: number, rate: number) {
    // TODO (step "settings"): keep S and R.
    throw new Error("Not started: Settings' constructor");
  }

  public speedAfter(foodsEaten: number): number {
    // TODO (step "settings"): give the speed, in 500ths of a cell for each tick.
    throw new Error("Not started: speedAfter");
  }

  public foodValue(foodNumber: number): number {
    // TODO (step "settings"): give the points of this food, counted from 0.
    throw new Error("Not started: foodValue");
  }
}
