// The parameters of Snake, and the passages that show them. The checks read parameters.json themselves.
import { sum } from "bullseye-kit/basics";
import type { Variation } from "bullseye-kit/basics";
import type parameters from "./parameters.json";

type Values = typeof parameters;
type Passages = Record<string, string[]>;

const isMiddle = ([x, y]: number[]): boolean => x === 16 && y === 16;

/** What the first five foods are worth, where S and R are both this choice. */
function firstFive(choice: number, foodBonus: number): number {
  const value = (food: number): number => Math.floor((choice * choice * (5 + food)) / 5);
  return sum([0, 1, 2, 3, 4].map((food) => value(food) + foodBonus));
}

function inCode({ maxChoice, foodBonus, start }: Values): Passages {
  const [x, y] = start;
  const range = `1 to ${maxChoice}`;
  const where = isMiddle(start) ? "in the middle" : `at (${x}, ${y})`;
  const bonus = foodBonus > 0 ? " + FOOD_BONUS" : "";
  const bonusLine = foodBonus > 0 ? `const FOOD_BONUS = ${foodBonus};\n` : "";
  // Away from the middle the solution has no use for GRID_SIZE, so the specimens that have must import it.
  const imports = isMiddle(start) ? "{ GRID_SIZE, PARTS_PER_CELL }" : "{ PARTS_PER_CELL }";
  const importing = isMiddle(start) ? "" : `    "${imports}": "{ GRID_SIZE, PARTS_PER_CELL }"\n`;
  return {
    "solution/snake/Settings.ts": [
      `HIGHEST = ${maxChoice};\n${bonusLine}\n`,
      `speed S, from ${range}`,
      `rate R, from ${range}`,
      `/ PARTS_PER_HUNDREDTH)${bonus};`,
    ],
    "solution/snake/SnakeGame.ts": [
      imports,
      isMiddle(start) ? "{ x: GRID_SIZE / 2, y: GRID_SIZE / 2 }" : `{ x: ${x}, y: ${y} }`,
      `one cell ${where}`,
    ],
    "starter/snake/Settings.ts": [`a whole number from ${range}`],
    "starter/snake/SnakeGame.ts": [imports, `one cell ${where}`],
    "games/snake/given/play-session.ts": [`speed S (${range})`, `rate R (${range})`],
    "spec/snake/specimens/right.yaml": [
      `Whole numbers from ${range}`,
      `by the snake's length\n  replace:\n${importing}`,
    ],
    "spec/snake/specimens/wrong.yaml": [
      `name: ${maxChoice} refused`,
      `may fall on the snake\n  replace:\n${importing}`,
      `foodNumber * this.rate / 500))${bonus};`,
      `this.rate / 5 * this.speedAfter(foodNumber))${bonus};`,
    ],
  };
}

function inTexts({ maxChoice, foodBonus, start }: Values): Passages {
  const formula = `floor(R × (S + k × R / 5))${foodBonus > 0 ? ` + ${foodBonus}` : ""}`;
  const [least, some, most] = [1, 10, maxChoice].map((choice) => firstFive(choice, foodBonus));
  const range = `a whole number from 1 to ${maxChoice}`;
  // Lesson 10's scores are averages of 1,000 games of the solution, with these values.
  const isAsMeasured = maxChoice === 100 && foodBonus === 0;
  const firstCell = `one cell at (${start.join(", ")})`;
  return {
    "spec/snake/handout.md": [
      range,
      `0, ${maxChoice + 1}, 2.5`,
      `${formula}, exact`,
      `total ${least} for S = R = 1, ${some} for S = R = 10, and ${most} for S = R = ${maxChoice}`,
      firstCell,
    ],
    "notebooks/09-snake-speed-and-score.ipynb": [
      range,
      `not above ${maxChoice}`,
      `"0", "${maxChoice + 1}"`,
      `**${formula}**`,
      `should total ${least}, ${some} and ${most}`,
      `of [1, 10, ${maxChoice}]`,
    ],
    "notebooks/09b-snake-whole-game.ipynb": [firstCell, `S = 5 and R = ${Math.min(60, maxChoice)}`],
    "notebooks/10-snake-challenge.ipynb": [
      `could play ${(maxChoice ** 2).toLocaleString("en")} games`,
      `of [10, ${maxChoice}]`,
      `CHOICES = [1, 5, 20, ${Math.round(maxChoice / 2)}, ${maxChoice}]`,
      `choose R = ${maxChoice}`,
      // The share was measured for 100.
      `eats ${maxChoice === 100 ? "only about half as many foods there as" : "fewer foods there than"} it could`,
      isAsMeasured
        ? "In that row, S = 20 averages about 86,000 points, and S = 50 and S = 100 about 96,000 each, so the star mostly hops between those two."
        : "Further along that row the differences are smaller, and the star may hop between runs.",
      isAsMeasured
        ? "The best S does: the quick player scores most at S = 50, and the slow one at S = 100."
        : "The best S is less steady: see how the star wanders along that row.",
    ],
  };
}

export default {
  parameters: {
    // The checks' ordinary games choose up to 50.
    maxChoice: { about: "The highest S and R that a player may choose", low: 50, high: 200 },
    foodBonus: { about: "Points that every food adds to its formula", low: 0, high: 100 },
    // A lesson's snake goes six cells up from here, and should not meet an edge.
    start: { about: "The column and the row where a game starts", low: 6, high: 25, count: 2 },
  },
  passages: (values): Passages => ({ ...inCode(values), ...inTexts(values) }),
} satisfies Variation<Values>;
