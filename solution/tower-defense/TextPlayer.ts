/**
 * @file TextPlayer.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * A player made of words. It needs no more of the engine than the one with pictures does.
 */

import type { Engine, Outcome } from "bullseye-kit/tower-defense";

const HELP = "The commands are: status, shop, place TOWER X Y, sell NUMBER, wait SECONDS.";

export class TextPlayer {
  private readonly engine: Engine;

  /**
   * Makes a player.
   * @param engine the game to play
   */
  public constructor(engine: Engine) {
    this.engine = engine;
  }

  /**
   * Carries out one command.
   * @param line the command as it was typed
   * @returns the answer to show
   * @changes the game, for place, sell and wait
   */
  public command(line: string): string {
    const [verb, ...words] = line.trim().split(/\s+/);
    const [first, x, y] = words.map(Number);
    const actions = this.engine.getActionsProcessor();
    if (verb === "status") {
      return this.statusAfter(0);
    } else if (verb === "wait" && first >= 0 && Number.isFinite(first)) {
      return this.statusAfter(first);
    } else if (verb === "shop") {
      return this.engine
        .getTowersOnSale()
        .map((offer) => `${offer.prototypeId}: ${offer.price} coins`)
        .join("\n");
    } else if (verb === "place" && Number.isFinite(x + y)) {
      return describe(actions.placeTower(words[0], x, y), "Placed");
    } else if (verb === "sell" && Number.isFinite(first)) {
      return describe(actions.sellTower(first), "Sold");
    }
    return HELP;
  }

  /**
   * Lets time pass, and sums the game up.
   * @param seconds how long to wait
   * @returns one line about the game
   * @changes the game, by that much time
   */
  private statusAfter(seconds: number): string {
    const { lives, resources, score, sprites } = this.engine.execute(seconds);
    const enemies = sprites.filter((sprite) => sprite.archetype === "ENEMY").length;
    return `${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`;
  }
}

/**
 * Puts the engine's answer into words.
 * @param outcome what the engine said
 * @param deed what was done, if it was
 * @returns the tower's number, or the engine's reason for refusing
 */
function describe(outcome: Outcome, deed: string): string {
  return outcome.ok ? `${deed} tower ${outcome.spriteId}.` : outcome.reason;
}
