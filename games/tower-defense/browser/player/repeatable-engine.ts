// An author's own part may use chance. With a seed, the same moves still give the same game.
import { seededRandom, withRandom } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import { Engine } from "../../given";
import type { ActionsProcessor, Game, Outcome, Part, Scene } from "../../given";
import type { Figures } from "../../given/engine/live-level";

/** That of every playtest, so that the bot's game can be watched as it was played. */
export const PLAYTEST_SEED = 1;

class RepeatableEngine extends Engine {
  public constructor(
    game: Game,
    parts: Part[],
    private readonly random: Random,
    private readonly seed: number,
  ) {
    super(game, parts);
  }

  public override execute(seconds: number): Scene {
    return withRandom(this.random, () => super.execute(seconds));
  }

  public override revise(game: Game, figures?: Figures): void {
    withRandom(this.random, () => super.revise(game, figures));
  }

  /** A move that is refused is not recorded, so a move must not draw on the game's own luck. */
  public override getActionsProcessor(): ActionsProcessor {
    const shop = super.getActionsProcessor();
    return {
      placeTower: (id, x, y): Outcome =>
        withRandom(seededRandom(`${this.seed} ${x} ${y}`), () => shop.placeTower(id, x, y)),
      sellTower: (id): Outcome => shop.sellTower(id),
      refusalToPlace: (id, x, y): string | undefined => shop.refusalToPlace(id, x, y),
    };
  }
}

export function repeatableEngine(game: Game, parts: Part[], seed: number): Engine {
  const random = seededRandom(seed);
  return withRandom(random, () => new RepeatableEngine(game, parts, random, seed));
}
