// The ways in which food can favour some free cells. Each is found by behaviour, whatever the method of choosing.
import { asCode } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import type { Cell } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { isOnGrid, isSame, winding } from "./cells";
import { ALMOST_ONE, pickFoods, SMALL } from "./food";

const AXES = ["x", "y"] as const;
/** Fair food leaves out one of two cells this many times running less than once in a million. */
const MOST_PICKS = 21;
/** Where one random number decides, these few say all. */
const SPREAD = [0.1, 0.9, 0.3, 0.7, 0.45, 0.55];

export function demandWholeGrid(context: CheckContext<SnakeCode>): void {
  const foods: Cell[] = [];
  const add = (count: number, rigged?: number[]): number =>
    foods.push(...pickFoods(context, SMALL, count, rigged).foods.filter(Boolean));
  const reaches = (): boolean =>
    AXES.every(
      (axis) => foods.some((food) => food[axis] <= 0) && foods.some((food) => food[axis] >= 31),
    );
  const quarters = (): number[] =>
    [0, 1, 2, 3].map(
      (quarter) =>
        foods.filter(({ x, y }) => Number(x >= 16) + 2 * Number(y >= 16) === quarter).length,
    );
  const isSpread = (): boolean => quarters().every((count) => count >= foods.length / 10);
  for (const extreme of [0, ALMOST_ONE]) add(1, [extreme, extreme]);
  for (let round = 0; round < 15 && !(round > 0 && reaches() && isSpread()); round++) add(40);

  const range = (axis: "x" | "y"): string =>
    `${axis} from ${Math.min(...foods.map((food) => food[axis]))} to ${Math.max(...foods.map((food) => food[axis]))}`;
  const isFixed = foods.every((food) => isSame(food, foods[0]));
  const isWide = AXES.every((axis) => new Set(foods.map((food) => food[axis])).size >= 28);
  demand(reaches(), () => ({
    expected: "x and y from 0 to 31",
    got: foods.length > 0 ? AXES.map(range).join(", ") : "no cell at all",
    // Food that is shifted off the grid has a card already.
    isConsequence: foods.length === 0 || !foods.every(isOnGrid),
    mistakes: [
      {
        when: isFixed,
        hint: "The food falls on the same cell every time. Does Math.random() take part in the choice, and is it scaled before it is rounded?",
      },
      { when: isWide, hint: "Food can fall in the first and last rows and columns too." },
      {
        when: true,
        hint: "Much of the grid never gets food. How many cells are there to choose from, and how many can your random number reach?",
      },
    ],
  }));
  demand(isSpread(), () => ({
    expected: "about as many foods in each quarter of the grid",
    got: quarters().join(", "),
    mistakes: [
      {
        when: foods.every(({ x, y }) => x === y),
        hint: "x and y each need a random number of their own.",
      },
    ],
  }));
}

/** Math.round gives the first choice half a share of the random numbers, and the second a share that straddles the fair border. */
export function demandEqualShares(context: CheckContext<SnakeCode>): void {
  const { draws } = pickFoods(context, SMALL, 1, [0, 0]);
  const share = draws === 1 ? 1 / 1024 : 1 / 32;
  const [first, early, late, second] = [0, 0.4, 0.6, 1.4].map((part) =>
    asCode(pickFoods(context, SMALL, 1, [part * share, part * share]).foods[0]),
  );
  demand(draws > 2 || first !== early || early === late || late !== second, () => ({
    called: context.lastCall(),
    isConsequence: !isOnGrid(
      context.optional(() => pickFoods(context, SMALL, 1, [ALMOST_ONE, ALMOST_ONE]))?.foods[0],
    ),
    expected: "the same chance for every free cell",
    got: `${first} half as often as it should come, or less`,
    mistakes: [
      {
        when: context.mentions(/Math\.round\([^;]*random/),
        hint: "Rounding to the nearest gives the first and the last choice only half a share each. Which way should you round?",
      },
    ],
  }));
}

export function demandNoSliding(context: CheckContext<SnakeCode>): void {
  const band = { body: winding(64, 15), words: "rows 15 and 16" };
  const foods = Array.from({ length: 16 }, (_, pick) => {
    const value = (15 + (pick + 0.5) / 8) / 32;
    return pickFoods(context, band, 1, [value, value]).foods[0];
  });
  // Food on the snake is another check's to charge.
  const isOnBand = foods.some((food) => !food || food.y === 15 || food.y === 16);
  demand(isOnBand || new Set(foods.map((food) => asCode(food))).size >= 8, () => ({
    expected: "food all over the grid, whatever the snake is in the way of",
    got: `${asCode(foods[0])} or a neighbour, whenever the first try is on the snake`,
    mistakes: [
      {
        when: true,
        hint: "Sliding on to the next free cell, or falling back on a fixed one, makes that cell far likelier than the rest.",
      },
    ],
  }));
}

/** One cell that is never chosen shows only when few are free. */
export function demandBothOfTwo(context: CheckContext<SnakeCode>): void {
  const crowd = { body: winding(1022, 16), words: "all cells but (0, 15) and (1, 15)" };
  const seen = new Set<number>();
  for (let pick = 0; pick < MOST_PICKS && seen.size < 2; pick++) {
    // Trying again at random is right, and here it may run out of fuel by bad luck.
    const picks = context.optional(() =>
      pickFoods(context, crowd, 1, SPREAD.slice(pick, pick + 1)),
    );
    const food = picks?.foods[0];
    if (!food || food.y !== 15 || ![0, 1].includes(food.x)) return;
    seen.add(food.x);
    if (picks.draws === 1 && pick === SPREAD.length - 1) break;
  }
  const [only] = seen;
  demand(seen.size === 2, () => ({
    called: `// snake: ${crowd.words}\nrandomFreeCell(snake)   // many times`,
    expected: "each of the two free cells, now and then",
    got: `${asCode({ x: only, y: 15 })} every time`,
    mistakes: [
      {
        when: true,
        hint: "One of the free cells is never chosen. Work your choice through for just two of them, with Math.random() at 0 and just under 1.",
      },
    ],
  }));
}
