import { asCode } from "bullseye-kit/basics";
import { checksFor, demand, demandAnswer } from "bullseye-kit/checks";
import type { SnakeCode } from "../api";
import { isOnGrid, winding } from "../judges/cells";
import {
  demandBothOfTwo,
  demandEqualShares,
  demandNoSliding,
  demandWholeGrid,
} from "../judges/fairness";
import {
  ALMOST_ONE,
  demandOffBody,
  GIVES_UP,
  pickFoods,
  SEES_NONE,
  SMALL,
  warmUp,
} from "../judges/food";

const check = checksFor<SnakeCode>("food");

/** With one cell free, this many random tries in a row miss it about once in a hundred games. */
const UNLUCKY_TRIES = 5000;

check("food-on-grid", "food falls on a cell of the grid", (context) => {
  for (const value of [0, ALMOST_ONE]) {
    const { foods } = pickFoods(context, SMALL, 4, [value, value]);
    const stray = foods.findIndex((food) => !isOnGrid(food));
    const food = foods[stray];
    demand(stray < 0, () => ({
      expected: "whole numbers from 0 to 31",
      got: asCode(food),
      mistakes: [
        {
          when: foods.every((each) => each === undefined),
          hint: "A list gives undefined for an index that it does not have. Is your index a whole number, and is anything in the list?",
        },
        {
          when: food === undefined,
          hint: "An index that is outside a list, or not a whole number, gives undefined. Math.random() can be 0, and as close to 1 as you like.",
        },
        { when: food === null && foods.every((each) => each === null), hint: SEES_NONE },
        { when: food === null, hint: GIVES_UP },
        {
          when: !Number.isInteger(food?.x) || !Number.isInteger(food?.y),
          hint: "A cell's x and y are whole numbers.",
        },
        {
          when: true,
          hint: "This cell is outside the grid. What are the smallest and the largest x and y that your code can make?",
        },
      ],
    }));
  }
});

check("food-off-body", "food falls on a free cell as long as there is one", (context) => {
  warmUp(context);
  const top = { body: winding(256), words: "the top 8 rows" };
  // Whichever way a first try is made from these values, it lands on the snake.
  for (const value of [0, 0.1])
    demandOffBody(top, pickFoods(context, top, 1, Array(4).fill(value)));
  const most = { body: winding(1024 - 16, 16), words: "all but 16 cells" };
  demandOffBody(most, pickFoods(context, most));
  // A right answer that calls itself for each try may go too deep here.
  const words = "the top 2 rows, and thousands of random tries in a row land on it";
  const unlucky = { body: winding(64), words };
  const picks = context.optional(() =>
    pickFoods(context, unlucky, 1, Array(2 * UNLUCKY_TRIES).fill(0.05)),
  );
  if (picks) demandOffBody(unlucky, picks);
});

check("food-even", "every free cell is equally likely", (context) => {
  demandWholeGrid(context);
  demandEqualShares(context);
  demandNoSliding(context);
  demandBothOfTwo(context);
});

check("food-full", "on a full grid there is no cell for food", (context) => {
  warmUp(context);
  const [food] = pickFoods(context, { body: winding(1024), words: "all 1024 cells" }).foods;
  demandAnswer(food, null, () => {
    const called = context.lastCall();
    const [other] =
      context.optional(
        () => pickFoods(context, { body: winding(256) }, 1, Array(4).fill(0.1)).foods,
      ) ?? [];
    return {
      called,
      // An answer that is off the grid, or that ignores the snake, has a card already.
      isConsequence: Boolean(food) && (!isOnGrid(food) || (other?.y ?? 0) < 8),
      mistakes: [
        { when: food === undefined, hint: "An empty list gives undefined, and that is not null." },
        { when: isOnGrid(food), hint: "With no free cell, the answer is null." },
      ],
    };
  });
});
