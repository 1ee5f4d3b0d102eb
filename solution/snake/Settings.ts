/**
 * @file Settings.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * The player's two choices, and the speed and points that follow from them.
 */

const LOWEST = 1;
const HIGHEST = 100;

/** The starting speed is in hundredths of a cell, and each hundredth is five parts. */
const PARTS_PER_HUNDREDTH = 5;

/**
 * Judges what the player typed for the speed or the rate.
 * @param text the answer as it was typed
 * @returns why it will not do, or null if it is a whole number in range
 */
export function problemWith(text: string): string | null {
  const answer = text.trim();
  if (answer === "") {
    return "Nothing was typed.";
  } else if (!/^-?\d+$/.test(answer)) {
    return `"${answer}" is not a whole number.`;
  } else if (Number(answer) < LOWEST || Number(answer) > HIGHEST) {
    return `${answer} is not from ${LOWEST} to ${HIGHEST}.`;
  }
  return null;
}

export class Settings {
  private readonly startSpeed: number;
  private readonly rate: number;

  /**
   * Keeps the player's choices.
   * @param startSpeed the starting speed S, from 1 to 100
   * @param rate the increase rate R, from 1 to 100
   */
  public constructor(startSpeed: number, rate: number) {
    this.startSpeed = startSpeed;
    this.rate = rate;
  }

  /**
   * Works out how fast the snake goes.
   * @param foodsEaten how many foods it has had
   * @returns a whole number of parts of a cell for each tick
   */
  public speedAfter(foodsEaten: number): number {
    return PARTS_PER_HUNDREDTH * this.startSpeed + foodsEaten * this.rate;
  }

  /**
   * Works out a food's points. It divides last, so no fraction is ever rounded on the way.
   * @param foodNumber which food it is, counted from 0
   * @returns its points
   */
  public foodValue(foodNumber: number): number {
    return Math.floor((this.rate * this.speedAfter(foodNumber)) / PARTS_PER_HUNDREDTH);
  }
}
