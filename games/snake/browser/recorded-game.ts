// A game of Snake with a record of its turns. The answer's classes may keep any state, so playing the record again is the one way to get it back.
import { seededRandom, withRandom } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import type { Direction, Playable, Scene } from "../given";

export interface GameRecord {
  seed: number;
  ticks: number;
  /** By the number of the step before which each was made. */
  turns: Record<number, Direction | undefined>;
}

export class RecordedGame implements Playable {
  public readonly record: GameRecord;
  private readonly random: Random;
  private readonly game: Playable;
  private steps = 0;

  public constructor(newGame: () => Playable, seed: number = Math.random()) {
    this.record = { seed, ticks: 0, turns: {} };
    this.random = seededRandom(seed);
    this.game = withRandom(this.random, newGame);
  }

  /** It pauses after each tick. */
  public static *restore(
    newGame: () => Playable,
    { seed, ticks, turns }: GameRecord,
  ): Generator<void, RecordedGame> {
    const game = new RecordedGame(newGame, seed);
    while (game.record.ticks < ticks) {
      game.tick(() => {
        const turn = turns[game.steps];
        if (turn) game.steer(turn);
      });
      yield;
    }
    return game;
  }

  public steer(direction: Direction): void {
    this.record.turns[this.steps] = direction;
    this.game.steer(direction);
  }

  public tick(beforeStep?: () => void): void {
    withRandom(this.random, () =>
      this.game.tick(() => {
        this.steps++;
        beforeStep?.();
      }),
    );
    this.record.ticks++;
  }

  public getScene(): Scene {
    return this.game.getScene();
  }
}
