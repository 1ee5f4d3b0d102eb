// The visible checks' rules again, on inputs made from the seed. This file stays with the instructor.
import { randomWhole } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import { checksFor, demandAnswer } from "bullseye-kit/checks";
import type { Cell, Direction } from "bullseye-kit/snake";
import { FOOD_BONUS, MAX_CHOICE } from "../api";
import type { SnakeCode } from "../api";
import { demandFigures } from "../judges/captions";
import {
  bodyIn,
  DIRECTIONS,
  isOnGrid,
  next,
  overlaps,
  straight,
  turned,
  winding,
} from "../judges/cells";
import { demandOffBody, pickFoods, warmUp } from "../judges/food";
import { Frame, GAME_CELL_SIZE, SCENE } from "../judges/frame";
import { gameCheck, MOST_STEPS } from "../judges/games";
import { follows } from "../judges/moves";
import { demandPace } from "../judges/pace";
import { demandDrawn } from "../judges/placing";

function randomDirection(random: Random): Direction {
  return DIRECTIONS[randomWhole(random, 0, 3)];
}

/** @param margin how far its head keeps from the edges */
function randomSnake(
  random: Random,
  length: number,
  heading: Direction,
  margin: number = 0,
): Cell[] {
  const [x, y] = [0, 1].map(() => randomWhole(random, margin, 31 - margin));
  return straight({ x, y }, heading, length);
}

checksFor<SnakeCode>("moving")(
  "moving-sweep",
  "any snake follows any run of turns",
  ({ random, run }) => {
    for (const length of [1, 2, randomWhole(random, 3, 4)]) {
      const heading = randomDirection(random);
      const start = randomSnake(random, length, heading);
      // Long straight runs, so that edges are crossed.
      const turns = Array.from({ length: 12 }, () => ({
        direction: randomDirection(random),
        moves: randomWhole(random, 1, 20),
      }));
      const bodies = run(
        { called: "", member: "Snake.move" },
        ({ Snake }, body, first, plan) => {
          const snake = new Snake(body, first);
          return plan.map(([direction, moves]) => {
            snake.steer(direction);
            for (let move = 0; move < moves; move++) snake.move();
            return snake.getBody().map(({ x, y }) => ({ x, y }));
          });
        },
        start,
        heading,
        turns.map(({ direction, moves }) => [direction, moves] as const),
      );
      let [body, going] = [start, heading];
      demandAnswer(
        bodies,
        turns.map(({ direction, moves }) => {
          if (length === 1 || direction !== turned(going, 2)) going = direction;
          for (let move = 0; move < moves; move++)
            body = [next(body[0], going), ...body.slice(0, -1)];
          return body;
        }),
      );
    }
  },
);

checksFor<SnakeCode>("view")("view-sweep", "any scene is drawn at any cell size", (context) => {
  const { random } = context;
  const [x, y] = [randomWhole(random, 1, 24), randomWhole(random, 3, 12)];
  const body = Array.from({ length: randomWhole(random, 2, 6) }, (_, index) => ({
    x: x + index,
    y,
  }));
  const scene = {
    ...SCENE,
    body,
    food: { x: randomWhole(random, 1, 30), y: randomWhole(random, 16, 24) },
    score: randomWhole(random, 100, 999),
    // Quarters are exact, so that no unit makes a longer text of them than the visible check met.
    speed: [0.75, 1.25, 1.5][randomWhole(random, 0, 2)],
  };
  const cellSize = randomWhole(random, 11, 13);
  demandDrawn(context, cellSize, scene, "body");
  demandDrawn(context, cellSize, scene, "food");
  demandFigures(new Frame(context, GAME_CELL_SIZE, [scene], randomWhole(random, 20, 57)), scene);
});

checksFor<SnakeCode>("growing")(
  "growing-sweep",
  "any snake grows, occupies its cells, and knows a bite",
  (context) => {
    const { code, random } = context;
    const heading = randomDirection(random);
    const body = randomSnake(random, randomWhole(random, 5, 12), heading, 9);
    const snake = new code.Snake(body, heading);
    for (const cell of body.flatMap((part) => [part, next(part, turned(heading, 1))]))
      demandAnswer(snake.occupies(cell), body.includes(cell));
    demandAnswer(snake.hasBittenItself(), false);
    const meals = randomWhole(random, 2, 6);
    for (let meal = 0; meal < meals; meal++) {
      snake.grow();
      snake.move();
    }
    if (follows(context)) demandAnswer(bodyIn(snake.getBody()).length, body.length + meals);
    for (const turn of [1, 2, 3]) {
      snake.steer(turned(heading, turn));
      snake.move();
      demandAnswer(snake.hasBittenItself(), overlaps(bodyIn(snake.getBody())));
    }
  },
);

checksFor<SnakeCode>("food")("food-sweep", "food keeps clear of any snake", (context) => {
  warmUp(context);
  const body = winding(randomWhole(context.random, 100, 140), randomWhole(context.random, 0, 31));
  const snake = { body, words: "hidden" };
  for (let round = 0; round < 4; round++) {
    const { x, y } = body[randomWhole(context.random, 0, body.length - 1)];
    const picks = pickFoods(context, snake, 2, [(x + 0.5) / 32, (y + 0.5) / 32]);
    demandOffBody(snake, picks);
    demandAnswer(picks.foods.every(isOnGrid), true);
  }
});

checksFor<SnakeCode>("settings")(
  "settings-sweep",
  "any answer is judged rightly, and any S and R give the right speed and points",
  ({ random, run }) => {
    const numbers = Array.from({ length: MAX_CHOICE + 31 }, (_, index) => index - 10);
    const texts = [
      ...numbers.map(String),
      ...numbers.map((number) => `  ${number} `),
      `${randomWhole(random, 1, 99)}.${randomWhole(random, 1, 9)}`,
      `${randomWhole(random, 1, 99)}x`,
    ];
    const verdicts = run(
      { called: "", member: "problemWith" },
      ({ problemWith }, all) => all.map((text) => problemWith(text) === null),
      texts,
    );
    demandAnswer(
      verdicts,
      texts.map(
        (text) => /^ *\d+ *$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_CHOICE,
      ),
    );
    const cases = Array.from({ length: 400 }, () => [
      randomWhole(random, 1, MAX_CHOICE),
      randomWhole(random, 1, MAX_CHOICE),
      randomWhole(random, 0, 200),
    ]);
    const answers = run(
      { called: "", member: "Settings.foodValue" },
      ({ Settings }, all) =>
        all.map(([speed, rate, food]) => [
          new Settings(speed, rate).speedAfter(food),
          new Settings(speed, rate).foodValue(food),
        ]),
      cases,
    );
    demandAnswer(
      answers,
      cases.map(([speed, rate, food]) => [
        5 * speed + food * rate,
        Math.floor((5 * rate * speed + food * rate * rate) / 5) + FOOD_BONUS,
      ]),
    );
  },
);

gameCheck("playing-sweep", "the pace is exact at any speed", (context) => {
  const cases = Array.from({ length: 6 }, (): [number, number] => {
    const parts = 5 * randomWhole(context.random, 1, 100);
    const most = Math.min(150, Math.floor((500 * MOST_STEPS) / parts));
    return [parts, randomWhole(context.random, 20, most)];
  });
  demandPace(context, cases);
});
