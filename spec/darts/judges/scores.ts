// Asks a board for scores.
import { asCode } from "bullseye-kit/basics";
import type { CheckContext } from "bullseye-kit/checks";
import { radiiOf, RING_POINTS } from "../api";
import type { Darts } from "../api";
import { AXES } from "./places";
import type { Place } from "./places";

export const STEP = 0.25;

/** A stretch of equal scores on the way out from the centre. */
export interface Band {
  points: unknown;
  /** The greatest distance that got these points. */
  upTo: number;
}

export interface Miss {
  place: Place;
  got: unknown;
  expected: number;
}

export class ScoredBoard {
  public readonly radii: number[];
  private profile: Band[] | undefined;

  public constructor(
    public readonly context: CheckContext<Darts>,
    public readonly size: number,
    public readonly interval: number,
    intervalInUse: number = interval,
  ) {
    this.radii = radiiOf(size, intervalInUse);
  }

  public at(distance: number, [dx, dy]: Place = AXES[0]): Place {
    return [this.size / 2 + distance * dx, this.size / 2 + distance * dy];
  }

  public distanceOf([x, y]: Place): number {
    return Math.sqrt((x - this.size / 2) ** 2 + (y - this.size / 2) ** 2);
  }

  public scores(places: Place[]): unknown[] {
    const label = {
      called: `${this.construction}\nboard.score(x, y)   // for many places`,
      member: "DartBoard.score",
    };
    const inside = (
      { DartBoard }: Darts,
      size: number,
      interval: number,
      all: Place[],
    ): number[] => {
      const board = new DartBoard(size, interval);
      const scores: number[] = [];
      for (let index = 0; index < all.length; index++)
        scores[index] = board.score(all[index][0], all[index][1]);
      return scores;
    };
    return this.context.run(label, inside, this.size, this.interval, places);
  }

  /** The scores along a line to the right, to twice as far as the board reaches. */
  public bands(): Band[] {
    const areAlike = (first: unknown, second: unknown): boolean =>
      first === second || asCode(first) === asCode(second);
    this.profile ??= this.scores(
      Array.from({ length: (this.size + 10) / STEP }, (_, step) => this.at(step * STEP)),
    ).flatMap((points, step, all) =>
      step + 1 < all.length && areAlike(points, all[step + 1])
        ? []
        : [{ points, upTo: step * STEP }],
    );
    return this.profile;
  }

  /** The points of the bands, such as "50,25,10,5,0". */
  public pointsOutward(): string {
    return this.bands()
      .map(({ points }) => String(points))
      .join();
  }

  /** Whether the first bands have these points. */
  public startsWith(points: number[]): boolean {
    return `${this.pointsOutward()},`.startsWith(`${points.join()},`);
  }

  /** The distances at which the score changes, from the inside out. */
  public edges(): number[] {
    return this.bands()
      .slice(0, -1)
      .map(({ upTo }) => upTo);
  }

  public hasEdgeAt(radius: number): boolean {
    return this.edges().some((edge) => edge === radius || edge === radius - STEP);
  }

  /** Whether the score changes at each of the three lines that the interval places. */
  public changesAtInnerLines(): boolean {
    const scores = this.scores(
      this.radii.slice(1).flatMap((radius) => [this.at(radius - 0.2), this.at(radius + 0.2)]),
    );
    return [0, 2, 4].every((index) => scores[index] !== scores[index + 1]);
  }

  /** The places that get the wrong score. A few are asked one by one, so that a crash names its call. */
  public misses(places: Place[]): Miss[] {
    const board =
      places.length <= 16 ? new this.context.code.DartBoard(this.size, this.interval) : undefined;
    const scores = board ? places.map((place) => board.score(...place)) : this.scores(places);
    return places.flatMap((place, index) => {
      const expected =
        RING_POINTS[this.radii.findLastIndex((radius) => this.distanceOf(place) <= radius)] ?? 0;
      return scores[index] === expected ? [] : [{ place, expected, got: scores[index] }];
    });
  }

  public get construction(): string {
    return `const board = new DartBoard(${this.size}, ${this.interval})`;
  }
}
