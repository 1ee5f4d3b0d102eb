// Asks a board for scores. A check lets a wrong answer pass when it is plainly another check's to charge.
import type { Mistake, Shortfall, Trial } from "../../../grader/checks/check";
import { demand } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import { radiiOf, RING_POINTS } from "../api";
import type { Darts } from "../api";
import type { Place } from "./tosses";

export const STEP = 0.25;
export const AXES: Place[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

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
    private readonly trial: Trial<Darts>,
    public readonly size: number,
    private readonly interval: number,
  ) {
    this.radii = radiiOf(size, interval);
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
    return this.trial.run(label, inside, this.size, this.interval, places);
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

  /** The places that get the wrong score. A few are asked one by one, so that a crash names its call. */
  public misses(places: Place[]): Miss[] {
    const board =
      places.length <= 16 ? new this.trial.code.DartBoard(this.size, this.interval) : undefined;
    const scores = board ? places.map((place) => board.score(...place)) : this.scores(places);
    return places.flatMap((place, index) => {
      const expected =
        RING_POINTS[this.radii.findLastIndex((radius) => this.distanceOf(place) <= radius)] ?? 0;
      return scores[index] === expected ? [] : [{ place, expected, got: scores[index] }];
    });
  }

  /** @param isExcused whether the misses are all the fault of a mistake that another check charges */
  public demandScores(
    places: Place[],
    isExcused: (misses: Miss[]) => Miss | boolean,
    mistakes: (miss: Miss) => Mistake[],
  ): void {
    const misses = this.misses(places);
    const verdict = misses.length === 0 || isExcused(misses);
    demand(verdict === true, () =>
      this.shortfall(typeof verdict === "object" ? verdict : misses[0], mistakes),
    );
  }

  private get construction(): string {
    return `const board = new DartBoard(${this.size}, ${this.interval})`;
  }

  private shortfall(miss: Miss, mistakes: (miss: Miss) => Mistake[]): Shortfall {
    const [x, y] = miss.place;
    const distance = Number(this.distanceOf(miss.place).toFixed(2));
    const [atCorner, atFarCorner, atCentre] = this.scores([
      [0, 0],
      [this.size, this.size],
      this.at(0),
    ]);
    return {
      called: `${this.construction}\nboard.score(${x}, ${y})`,
      expected: `${miss.expected} (this place is ${distance} from the centre)`,
      got: asCode(miss.got),
      mistakes: [
        [
          miss.got === undefined,
          "No return is reached for this place. What should a dart score when none of your conditions is true?",
        ],
        [typeof miss.got !== "number", "score gives back a number."],
        [
          atCorner === 50 && atCentre !== 50,
          "The top left corner gets 50. Is the distance measured from the centre of the board?",
        ],
        [
          atFarCorner === 50 && atCentre !== 50,
          "The bottom right corner gets 50. Where is the centre of a board that is size across?",
        ],
        [
          this.trial.mentions(/\^ *2/),
          "In TypeScript, ^ is not a power. Multiply the number by itself, or use **.",
        ],
        ...mistakes(miss),
      ],
    };
  }
}
