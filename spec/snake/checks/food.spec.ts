import { checksFor, demand, demandAnswer } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import type { Cell } from "../../../kit/given/snake/grid";
import type { SnakeCode } from "../api";
import { cells, isOnGrid, winding } from "../judges/cells";
import { ALMOST_ONE, demandOffBody, isMisled, pickFoods } from "../judges/food";

const check = checksFor<SnakeCode>("food");
const SMALL = cells([16, 16]);

check("food-on-grid", "food falls on a cell of the grid", (trial) => {
  for (const extreme of [0, ALMOST_ONE]) {
    trial.rigRandom([extreme, extreme]);
    const foods = pickFoods(trial, SMALL, 10);
    const stray = foods.findIndex((food) => !isOnGrid(food));
    demand(stray < 0, () => ({
      expected: "whole numbers from 0 to 31",
      got: asCode(foods[stray]),
      mistakes: [
        [
          foods[stray] === undefined,
          "An index past the end of a list gives undefined. Math.random() can come as close to 1 as you like.",
        ],
        [
          !Number.isInteger(foods[stray]?.x + foods[stray]?.y),
          "A cell's x and y are whole numbers.",
        ],
        [
          true,
          "Try your formula with Math.random() at 0, and just under 1. Which way should you round?",
        ],
      ],
    }));
  }
});

check("food-off-body", "food never falls on the snake", (trial) => {
  const half = winding(256);
  demandOffBody(
    trial,
    half,
    [0, 0.1].flatMap((value) => {
      // Whichever way a first try is made from these values, it lands on the snake.
      trial.rigRandom([value, value, value, value]);
      return pickFoods(trial, half, 1, "the top 8 rows");
    }),
  );
  const most = winding(1024 - 16);
  demandOffBody(trial, most, pickFoods(trial, most, 1, "all but 16 cells"));
});

check("food-even", "every free cell is equally likely", (trial) => {
  const foods: Cell[] = [];
  const reaches = (): boolean =>
    (["x", "y"] as const).every(
      (axis) => foods.some((food) => food[axis] <= 0) && foods.some((food) => food[axis] >= 31),
    );
  trial.rigRandom([0, 0, ALMOST_ONE, ALMOST_ONE]);
  for (let round = 0; round < 3 || (round < 20 && !reaches()); round++)
    foods.push(...pickFoods(trial, SMALL, 40).filter(Boolean));
  const range = (axis: "x" | "y"): string =>
    `${axis} from ${Math.min(...foods.map((food) => food[axis]))} to ${Math.max(...foods.map((food) => food[axis]))}`;
  demand(reaches(), () => ({
    expected: "x and y from 0 to 31",
    got: `${range("x")}, ${range("y")}`,
    mistakes: [[true, "Food can fall in the first and last rows and columns too."]],
  }));
  const quarters = [0, 1, 2, 3].map(
    (quarter) =>
      foods.filter(({ x, y }) => Number(x >= 16) + 2 * Number(y >= 16) === quarter).length,
  );
  demand(
    quarters.every((count) => count >= 6),
    () => ({
      expected: "about as many foods in each quarter of the grid",
      got: quarters.join(", "),
      mistakes: [[true, "x and y each need a random number of their own."]],
    }),
  );

  const band = winding(64, 15);
  const nearBand = Array.from({ length: 16 }, (_, pick) => {
    trial.rigRandom([0, 1].map(() => (15 + (pick + 0.5) / 8) / 32));
    return asCode(pickFoods(trial, band, 1, "rows 15 and 16")[0]);
  });
  const isOnBand = nearBand.some((food) => /y: 1[56] /.test(food));
  demand(isOnBand || new Set(nearBand).size >= 8, () => ({
    expected: "food all over the grid, whatever the snake is in the way of",
    got: `${nearBand[0]} or a neighbour, whenever the first try is on the snake`,
    mistakes: [
      [
        true,
        "Sliding on to the next free cell makes the cells beside the snake far likelier than the rest.",
      ],
    ],
  }));
});

check("food-full", "on a full grid there is no cell for food", (trial) => {
  const [food] = pickFoods(trial, winding(1024), 1, "all 1024 cells");
  const called = trial.lastCall();
  demandAnswer(isOnGrid(food) && isMisled(trial, winding(1024), food) ? null : food, null, () => ({
    called,
    member: "randomFreeCell",
    mistakes: [[true, "With no free cell, the answer is null."]],
  }));
});
