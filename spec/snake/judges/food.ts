// Asks randomFreeCell for food. Its snake has an `occupies` that is right and quick, since the step before has judged the student's.
import { asCode } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import type { Cell } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { cells, isOnGrid, isSame, plainCell } from "./cells";

export const ALMOST_ONE = 1 - 2 ** -53;

export const SEES_NONE =
  "There are free cells left, so there is an answer. What makes your function decide that there are none?";
export const GIVES_UP =
  "There are free cells left, so there is an answer. Giving up after some tries misses them when they are few.";

export interface Obstacle {
  body: Cell[];
  /** The snake in words, where its cells are too many to show. */
  words?: string;
}

export const SMALL: Obstacle = { body: cells([16, 16]) };

export interface Picks {
  foods: Cell[];
  /** How many random numbers they took. */
  draws: number;
  called: string;
}

/** @param rigged the first values of Math.random */
export function pickFoods(
  { run, rigRandom }: CheckContext<SnakeCode>,
  { body, words }: Obstacle,
  count: number = 1,
  rigged: number[] = [],
): Picks {
  const snake = words ? `// snake: ${words}` : `const snake = new Snake(${asCode(body)}, "right")`;
  const called = `${snake}\nrandomFreeCell(snake)${count > 1 ? "   // many times" : ""}`;
  rigRandom(rigged);
  const { foods, draws } = run(
    { called, member: "randomFreeCell", isHeavy: words !== undefined },
    ({ Snake, randomFreeCell }, places, times) => {
      const taken: boolean[] = [];
      const parts = places.map((place) => {
        taken[place] = true;
        return { x: place % 32, y: place >> 5 };
      });
      const blocker = Object.assign(new Snake(parts, "right"), {
        occupies: ({ x, y }: Cell): boolean => x >= 0 && x < 32 && taken[y * 32 + x] === true,
      });
      const { random } = Math;
      const result = { foods: [] as (Cell | null)[], draws: 0 };
      Math.random = (): number => {
        result.draws++;
        return random();
      };
      for (let pick = 0; pick < times; pick++) result.foods[pick] = randomFreeCell(blocker);
      Math.random = random;
      return result;
    },
    body.map(({ x, y }) => y * 32 + x),
    count,
  );
  return { foods: foods.map(plainCell), draws, called };
}

/** A heavy call gets its fuel even after an endless loop, so such a loop is first given the chance to show in a light one. */
export function warmUp(context: CheckContext<SnakeCode>): void {
  pickFoods(context, SMALL);
}

/** A cell off the grid is another check's to charge. */
export function demandOffBody({ body }: Obstacle, { foods, draws, called }: Picks): void {
  const stray = foods.findIndex((food) => food === null || body.some((cell) => isSame(cell, food)));
  const food = foods[stray];
  demand(stray < 0, () => ({
    called,
    member: "randomFreeCell",
    expected: "a cell that the snake is not on",
    got: asCode(food),
    mistakes: [
      { when: !food && draws > 0, hint: GIVES_UP },
      { when: !food, hint: SEES_NONE },
      // A shuffle draws hundreds of numbers for each food, and tries no cell twice.
      {
        when: isOnGrid(food) && draws > 2 * foods.length && draws < 100 * foods.length,
        hint: "A second try can be on the snake too, and so can any later one.",
      },
      {
        when: isOnGrid(food),
        hint: "Ask the snake whether it occupies a cell, and choose only among those where it says no.",
      },
    ],
  }));
}
