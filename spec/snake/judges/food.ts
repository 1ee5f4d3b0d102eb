import { demand } from "../../../grader/checks/check";
import type { Trial } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import type { Cell } from "../../../kit/given/snake/grid";
import type { SnakeCode } from "../api";
import { isSame, plainCell } from "./cells";

export const ALMOST_ONE = 1 - 2 ** -53;

/** @param description the snake in words, where its cells are too many to show */
export function pickFoods(
  { run }: Trial<SnakeCode>,
  body: Cell[],
  count: number,
  description?: string,
): Cell[] {
  const snake = description
    ? `// snake: ${description}`
    : `const snake = new Snake(${asCode(body)}, "right")`;
  const label = {
    called: `${snake}\nrandomFreeCell(snake)${count > 1 ? "   // many times" : ""}`,
    member: "randomFreeCell",
    isHeavy: description !== undefined,
  };
  return run(
    label,
    ({ Snake, randomFreeCell }, cells, times) => {
      const blocker = new Snake(cells, "right");
      const foods: (Cell | null)[] = [];
      for (let pick = 0; pick < times; pick++) foods[pick] = randomFreeCell(blocker);
      return foods;
    },
    body,
    count,
  ).map(plainCell);
}

/** Trusting a wrong `occupies` is one mistake, and the step before this has charged it. */
export function isMisled(trial: Trial<SnakeCode>, body: Cell[], food: Cell): boolean {
  return trial.optional(() => new trial.code.Snake(body, "right").occupies(food)) === false;
}

export function demandOffBody(trial: Trial<SnakeCode>, body: Cell[], foods: Cell[]): void {
  const stray = foods.findIndex((food) => !food || body.some((cell) => isSame(cell, food)));
  const called = trial.lastCall();
  demand(stray < 0 || (Boolean(foods[stray]) && isMisled(trial, body, foods[stray])), () => ({
    called,
    member: "randomFreeCell",
    expected: "a cell that the snake is not on",
    got: asCode(foods[stray]),
    mistakes: [
      [
        !foods[stray],
        "There are free cells left, so there is an answer. Giving up after some tries misses them when they are few.",
      ],
      [
        true,
        "Ask the snake whether it occupies a cell before you choose that cell. A second try can be on the snake too.",
      ],
    ],
  }));
}
