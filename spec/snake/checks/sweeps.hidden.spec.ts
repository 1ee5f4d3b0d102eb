// The visible checks' rules again, on inputs made from the seed. This file stays with the instructor.
import { checksFor, demand, demandAnswer } from "../../../grader/checks/check";
import { randomWhole } from "../../../kit/base/random";
import type { Random } from "../../../kit/base/random";
import type { Cell, Direction } from "../../../kit/given/snake/grid";
import type { SnakeCode } from "../api";
import { bodyIn, isOnGrid, isSame, overlaps, winding } from "../judges/cells";
import { demandOffBody, pickFoods } from "../judges/food";
import { demandDrawn, demandFigures, SCENE } from "../judges/frame";
import { demandPace, withSoundBite } from "../judges/games";

/** Opposite directions are two apart. */
const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
const OFFSETS = [
  [0, 31],
  [1, 0],
  [0, 1],
  [31, 0],
];

function next({ x, y }: Cell, direction: number): Cell {
  return { x: (x + OFFSETS[direction][0]) % 32, y: (y + OFFSETS[direction][1]) % 32 };
}

/** A straight snake anywhere on the grid. */
function randomSnake(random: Random, length: number, heading: number): Cell[] {
  const body = [{ x: randomWhole(random, 0, 31), y: randomWhole(random, 0, 31) }];
  while (body.length < length) body.push(next(body[body.length - 1], (heading + 2) % 4));
  return body;
}

checksFor<SnakeCode>("moving")(
  "moving-sweep",
  "any snake follows any run of turns",
  ({ random, run }) => {
    for (const length of [1, 2, randomWhole(random, 3, 4)]) {
      const heading = randomWhole(random, 0, 3);
      const start = randomSnake(random, length, heading);
      // Long straight runs, so that edges are crossed.
      const turns = Array.from({ length: 12 }, () => ({
        direction: randomWhole(random, 0, 3),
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
        DIRECTIONS[heading],
        turns.map(({ direction, moves }) => [DIRECTIONS[direction], moves] as const),
      );
      let [body, going] = [start, heading];
      demandAnswer(
        bodies,
        turns.map(({ direction, moves }) => {
          if (length === 1 || direction !== (going + 2) % 4) going = direction;
          for (let move = 0; move < moves; move++)
            body = [next(body[0], going), ...body.slice(0, -1)];
          return body;
        }),
      );
    }
  },
);

checksFor<SnakeCode>("view")("view-sweep", "any scene is drawn at any cell size", (trial) => {
  const { random } = trial;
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
    speed: randomWhole(random, 11, 19) / 10,
  };
  const cellSize = randomWhole(random, 11, 13);
  demandDrawn(trial, cellSize, scene, "body");
  demandDrawn(trial, cellSize, scene, "food");
  demandFigures(trial, scene, randomWhole(random, 20, 57));
});

checksFor<SnakeCode>("growing")(
  "growing-sweep",
  "any snake grows, occupies its cells, and knows a bite",
  ({ code: { Snake }, random }) => {
    const heading = randomWhole(random, 0, 3);
    const body = randomSnake(random, randomWhole(random, 5, 12), heading);
    const snake = new Snake(body, DIRECTIONS[heading]);
    for (const cell of body.flatMap((part) => [part, next(part, (heading + 1) % 4)]))
      demandAnswer(snake.occupies(cell), body.includes(cell));
    demandAnswer(snake.hasBittenItself(), false);
    const [meals, unfed] = [randomWhole(random, 2, 6), new Snake(body, DIRECTIONS[heading])];
    for (let meal = 0; meal < meals; meal++) {
      snake.grow();
      snake.move();
      unfed.move();
    }
    demandAnswer(bodyIn(snake.getBody()).length, bodyIn(unfed.getBody()).length + meals);
    for (const turn of [1, 2, 3]) {
      snake.steer(DIRECTIONS[(heading + turn) % 4]);
      snake.move();
      demandAnswer(snake.hasBittenItself(), overlaps(bodyIn(snake.getBody())));
    }
  },
);

checksFor<SnakeCode>("food")("food-sweep", "food keeps clear of any snake", (trial) => {
  const body = winding(randomWhole(trial.random, 100, 140), randomWhole(trial.random, 0, 31));
  const foods = Array.from({ length: 4 }, () => {
    const { x, y } = body[randomWhole(trial.random, 0, body.length - 1)];
    trial.rigRandom([(x + 0.5) / 32, (y + 0.5) / 32]);
    return pickFoods(trial, body, 2, "hidden");
  }).flat();
  demandOffBody(trial, body, foods);
  demand(foods.every(isOnGrid) && foods.some((food) => !isSame(food, foods[0])), () => ({
    expected: "",
    got: "",
  }));
});

checksFor<SnakeCode>("settings")(
  "settings-sweep",
  "any answer is judged rightly, and any S and R give the right speed and points",
  ({ random, run }) => {
    const numbers = Array.from({ length: 131 }, (_, index) => index - 10);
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
      texts.map((text) => /^ *\d+ *$/.test(text) && Number(text) >= 1 && Number(text) <= 100),
    );
    const cases = Array.from({ length: 400 }, () => [
      randomWhole(random, 1, 100),
      randomWhole(random, 1, 100),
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
        Math.floor((5 * rate * speed + food * rate * rate) / 5),
      ]),
    );
  },
);

checksFor<SnakeCode>("playing")("playing-sweep", "the pace is exact at any speed", (trial) => {
  withSoundBite(trial);
  for (let round = 0; round < 6; round++)
    demandPace(
      trial,
      randomWhole(trial.random, 1, 100),
      round % 2 === 0 ? 100 : randomWhole(trial.random, 20, 150),
    );
});
