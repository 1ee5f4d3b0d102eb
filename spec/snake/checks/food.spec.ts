import { checksFor, demand, demandAnswer } from "../../../grader/checks/api";
import { asCode } from "../../../grader/base/words";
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

check("food-on-grid", "food falls on a cell of the grid", (trial) => {
  for (const value of [0, ALMOST_ONE]) {
    const { foods } = pickFoods(trial, SMALL, 4, [value, value]);
    const stray = foods.findIndex((food) => !isOnGrid(food));
    const food = foods[stray];
    demand(stray < 0, () => ({
      expected: "whole numbers from 0 to 31",
      got: asCode(food),
      mistakes: [
        [
          foods.every((each) => each === undefined),
          "A list gives undefined for an index that it does not have. Is your index a whole number, and is anything in the list?",
        ],
        [
          food === undefined,
          "An index outside a list gives undefined. Math.random() can be 0, and as close to 1 as you like.",
        ],
        [food === null && foods.every((each) => each === null), SEES_NONE],
        [food === null, GIVES_UP],
        [
          !Number.isInteger(food?.x) || !Number.isInteger(food?.y),
          "A cell's x and y are whole numbers.",
        ],
        [
          true,
          "This cell is outside the grid. What are the smallest and the largest x and y that your code can make?",
        ],
      ],
    }));
  }
});

check("food-off-body", "food falls on a free cell as long as there is one", (trial) => {
  warmUp(trial);
  const top = { body: winding(256), words: "the top 8 rows" };
  // Whichever way a first try is made from these values, it lands on the snake.
  for (const value of [0, 0.1]) demandOffBody(top, pickFoods(trial, top, 1, Array(4).fill(value)));
  const most = { body: winding(1024 - 16, 16), words: "all but 16 cells" };
  demandOffBody(most, pickFoods(trial, most));
  // A right answer that calls itself for each try may go too deep here.
  const words = "the top 2 rows, and thousands of random tries in a row land on it";
  const unlucky = { body: winding(64), words };
  const picks = trial.optional(() =>
    pickFoods(trial, unlucky, 1, Array(2 * UNLUCKY_TRIES).fill(0.05)),
  );
  if (picks) demandOffBody(unlucky, picks);
});

check("food-even", "every free cell is equally likely", (trial) => {
  demandWholeGrid(trial);
  demandEqualShares(trial);
  demandNoSliding(trial);
  demandBothOfTwo(trial);
});

check("food-full", "on a full grid there is no cell for food", (trial) => {
  warmUp(trial);
  const [food] = pickFoods(trial, { body: winding(1024), words: "all 1024 cells" }).foods;
  demandAnswer(food, null, () => {
    const called = trial.lastCall();
    const [other] =
      trial.optional(() => pickFoods(trial, { body: winding(256) }, 1, Array(4).fill(0.1)).foods) ??
      [];
    return {
      called,
      // An answer that is off the grid, or that ignores the snake, has a card already.
      isConsequence: Boolean(food) && (!isOnGrid(food) || (other?.y ?? 0) < 8),
      mistakes: [
        [food === undefined, "An empty list gives undefined, and that is not null."],
        [isOnGrid(food), "With no free cell, the answer is null."],
      ],
    };
  });
});
