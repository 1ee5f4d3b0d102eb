import { asCode } from "bullseye-kit/basics";
import { demand, demandAnswer, mainScenario } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import type { Cell, Scene } from "bullseye-kit/snake";
import { atMost, FIRST_CELL, MAX_CHOICE } from "../api";
import type { SnakeCode } from "../api";
import {
  bodyIn,
  cells,
  demandScene,
  isSame,
  sceneIn,
  winding,
  ZERO_FOR_NONE,
} from "../judges/cells";
import { pickFoods, warmUp } from "../judges/food";
import { FAR_AWAY, gameCheck as check, setUp, START, track } from "../judges/games";
import { follows } from "../judges/moves";

mainScenario<SnakeCode>(({ run, canvas, drawingOn }) => {
  const ctx = canvas(320, 360);
  const called =
    "const game = newGame(new Settings(50, 10))\nplayBot(game, { foods: 6 })\nnew SnakeView(10).draw(ctx, game.getScene(), 60)";
  run(
    { called, member: "newGame" },
    (code, target) => {
      code.problemWith("50");
      const game = code.newGame(new code.Settings(50, 10));
      code.playBot(game, { foods: 6, seconds: 6 });
      new code.SnakeView(10).draw(target, game.getScene(), 60);
    },
    ctx,
  );
  return drawingOn(ctx);
});

const USE_RANDOM_FREE_CELL =
  "You have a function that finds a free cell for food. Does its answer become the game's food?";
const OVER = "Once the game is over, whether lost or won, a step does nothing.";
const WHERE_TO_START = isSame(FIRST_CELL, { x: 16, y: 16 })
  ? "at half the grid's size each way"
  : "in the column and the row that the handout gives";
const WON: Pick<Scene, "status" | "food"> = { status: "won", food: null };

/** The values of Math.random that put a first try on this cell. */
function aimedAt({ x, y }: Cell): number[] {
  return [(x + 0.5) / 32, (y + 0.5) / 32];
}

/** Whether the student's own randomFreeCell would have done better than the game did. */
function findsFreeCells(context: CheckContext<SnakeCode>, taken: Cell): boolean {
  const foods = context.optional(
    () => pickFoods(context, { body: [taken] }, 3, aimedAt(taken)).foods,
  );
  return Boolean(
    foods?.every((food) => food && !isSame(food, taken)) &&
    foods.some((food) => !isSame(food, foods[0])),
  );
}

check(
  "playing-start",
  `a new game has a snake of one cell at (${FIRST_CELL.x}, ${FIRST_CELL.y}), heading up, and food on a free cell`,
  (context) => {
    const called = "const game = newGame(new Settings(10, 10))\ngame.getScene()";
    warmUp(context);
    context.rigRandom(aimedAt(FIRST_CELL));
    const games = context
      .run({ called, member: "newGame", isHeavy: true }, ({ newGame, Settings }) =>
        [0, 1, 2, 3, 4].map(() => {
          const game = newGame(new Settings(10, 10));
          const { body, food, score, foodsEaten, status } = game.getScene();
          const first = {
            body: body.map(({ x, y }) => ({ x, y })),
            food: food && { x: food.x, y: food.y },
            score,
            foodsEaten,
            status,
          };
          game.step();
          return [first, game.getScene()];
        }),
      )
      .map((scenes) => scenes.map(sceneIn));
    for (const [index, [start]] of games.entries()) {
      demandScene(
        start,
        { body: [FIRST_CELL], score: 0, foodsEaten: 0, status: "playing" },
        () => ({
          called: `${index > 0 ? "// after an earlier game\n" : ""}${called}`,
          mistakes: [
            {
              when: index > 0,
              hint: "The first game starts rightly, and a later one does not. Each game needs a snake, a list of cells and fields of its own.",
            },
            {
              when: start.body.length > 1 || !isSame(start.body[0], FIRST_CELL),
              hint: `Look at the cells that newGame gives its snake. There is one, ${WHERE_TO_START}.`,
            },
            {
              when: true,
              hint: "Look at the first values of the game's fields, and at which of them getScene hands out.",
            },
          ],
        }),
      );
    }
    const [[first, second]] = games;
    const isVaried = games.some(([{ food }]) => !isSame(food, first.food));
    const isFree = Boolean(first.food) && !isSame(first.food, FIRST_CELL);
    demand((isVaried && isFree) || !findsFreeCells(context, FIRST_CELL), () => ({
      called,
      member: "newGame",
      expected: "food on a random free cell",
      got: `${asCode(first.food)}${isVaried ? "" : " in every game"}`,
      mistakes: [{ when: true, hint: USE_RANDOM_FREE_CELL }],
    }));
    const twin = new context.code.Snake([FIRST_CELL], "up");
    twin.move();
    const [head] = second.body;
    demandAnswer(head, bodyIn(twin.getBody())[0], () => {
      const distance = Math.abs(head.x - FIRST_CELL.x) + Math.abs(head.y - FIRST_CELL.y);
      return {
        called: called.replace("game.getScene()", "game.step()\ngame.getScene().body[0]"),
        member: distance === 1 ? "newGame" : "SnakeGame.step",
        mistakes: [
          {
            when: distance === 0,
            hint: "The snake in the scene has not moved. Does step move it while the game is being played, and does getScene ask it afresh?",
          },
          { when: distance === 1, hint: "The snake starts out heading up." },
          { when: distance === 2, hint: "A step is one move of the snake." },
        ],
      };
    });
  },
);

/** What goes wrong in any plain step has its card already, and is no clue to steering, meals or bites. */
function stepsPlainly(context: CheckContext<SnakeCode>): boolean {
  const [, next] = track(context, 1);
  const { game } = setUp(context, 10, 10, FAR_AWAY);
  game.step();
  const { body, status } = sceneIn(game.getScene());
  return isSame(body[0], next) && status === "playing";
}

check("playing-steer", "steering the game steers its snake", (context) => {
  const twin = new context.code.Snake([START], "right");
  twin.steer("down");
  twin.move();
  const [expected] = bodyIn(twin.getBody());
  const [, onward] = track(context, 1);
  const { game } = setUp(context, 10, 10, FAR_AWAY);
  game.steer("down");
  game.step();
  const [head] = sceneIn(game.getScene()).body;
  demandAnswer(head, expected, () => ({
    called: `${context.lastCall()}.body[0]`,
    member: "SnakeGame.steer",
    isConsequence: !stepsPlainly(context),
    mistakes: [
      {
        when: isSame(head, onward),
        hint: "The snake went straight on. The game passes the direction on to it.",
      },
      {
        when: head.x === START.x && head.y === START.y + 2,
        hint: "Steering takes no step. Only step moves the snake.",
      },
    ],
  }));
});

/** Steps to three foods, going only right and up. A snake that cannot get there has fewer meals to be judged on. */
function scoreOfMeals({ run }: CheckContext<SnakeCode>): {
  called: string;
  score: number;
  foodsEaten: number;
} {
  const called = `const game = newGame(new Settings(${MAX_CHOICE}, 20))\n// steered until it has had three meals\ngame.getScene().score`;
  const scene = run(
    { called, member: "SnakeGame.step", isHeavy: true },
    ({ newGame, Settings }, speed) => {
      const game = newGame(new Settings(speed, 20));
      let now = game.getScene();
      for (let step = 0; step < 200 && now.foodsEaten < 3 && now.food; step++) {
        game.steer(now.body[0].x === now.food.x ? "up" : "right");
        game.step();
        now = game.getScene();
      }
      return { score: now.score, foodsEaten: now.foodsEaten };
    },
    MAX_CHOICE,
  );
  return { called, ...scene };
}

check("playing-meal", "a meal scores, brings new food, and makes the snake grow", (context) => {
  warmUp(context);
  const [, next] = track(context, 1);
  const demandStep = (scene: Scene, expected: Partial<Scene>, mistakes: Mistake[]): void =>
    demandScene(scene, expected, () => ({
      called: context.lastCall(),
      member: "SnakeGame.step",
      isConsequence: !stepsPlainly(context),
      mistakes,
    }));
  const { game, settings } = setUp(context, 10, 20, next);
  const [first, second] = [settings.foodValue(0), settings.foodValue(1)];
  const { game: leaving } = setUp(context, 10, 20, START);
  leaving.step();
  const eatsLate = sceneIn(leaving.getScene()).foodsEaten > 0;
  context.rigRandom(aimedAt(next));
  game.step();
  const scene = sceneIn(game.getScene());
  const isUnnoticed = scene.foodsEaten === 0 && scene.score === 0 && isSame(scene.food, next);
  demandStep(
    scene,
    { foodsEaten: 1, score: first, status: scene.food ? "playing" : scene.status },
    [
      {
        when: isUnnoticed && eatsLate,
        hint: "The meal comes one step late. Look for food under the head after the move, not before it.",
      },
      {
        when: isUnnoticed,
        hint: "The head is on the food, and nothing happened. Compare their x and y; two objects are not === just because they look alike.",
      },
      {
        when: scene.status !== "playing",
        hint: "A meal ends the game only when there is no cell left for the next food.",
      },
      { when: scene.foodsEaten !== 1, hint: "Each meal adds one to the count of foods eaten." },
      {
        when: scene.score === second,
        hint: "The first food is number 0. Score it before you count it.",
      },
      { when: true, hint: "The settings know what each food is worth. Does that reach the score?" },
    ],
  );
  const called = context.lastCall();
  demand(
    (Boolean(scene.food) && !isSame(scene.food, next)) || !findsFreeCells(context, next),
    () => ({
      called,
      member: "SnakeGame.step",
      expected: "food on a free cell",
      got: asCode(scene.food),
      mistakes: [{ when: true, hint: USE_RANDOM_FREE_CELL }],
    }),
  );

  const fed = new context.code.Snake([START], "right");
  fed.move();
  fed.grow();
  fed.move();
  const { length } = bodyIn(fed.getBody());
  game.step();
  const later = sceneIn(game.getScene());
  // The new food may have fallen right in the way.
  if (later.foodsEaten === 1 && later.status === "playing") {
    demandAnswer(later.body.length, length, () => ({
      called: `${context.lastCall()}.body.length`,
      member: "SnakeGame.step",
      mistakes: [
        { when: later.body.length < length, hint: "Tell the snake to grow when it eats." },
      ],
    }));
  }

  for (const food of [{ x: next.x, y: 20 }, { x: 20, y: next.y }, null]) {
    const { game: hungry } = setUp(context, 10, 20, food);
    hungry.step();
    const passed = sceneIn(hungry.getScene());
    demandStep(passed, { foodsEaten: 0, score: 0, food }, [
      {
        when: passed.foodsEaten > 0 && food !== null,
        hint: "The head is not on the food. A meal needs both x and y to match.",
      },
      {
        when: passed.foodsEaten === 0,
        hint: "A step without a meal leaves the score and the food as they are.",
      },
    ]);
  }

  // The snake arrives along the edge, so that its wrapping does not come into it.
  const [besideCorner, corner] = cells([1, 0], [0, 0]);
  const walker = new context.code.Snake([besideCorner], "left");
  walker.move();
  if (isSame(bodyIn(walker.getBody())[0], corner)) {
    const { game: cornered } = setUp(context, 10, 20, corner, [besideCorner], "left");
    cornered.step();
    demandStep(sceneIn(cornered.getScene()), { foodsEaten: 1 }, [
      { when: true, hint: ZERO_FOR_NONE },
    ]);
  }

  const meals = scoreOfMeals(context);
  const values = [0, 1, 2]
    .slice(0, meals.foodsEaten)
    .map((food) => new context.code.Settings(MAX_CHOICE, 20).foodValue(food));
  demandAnswer(
    meals.score,
    values.reduce((sum, value) => sum + value, 0),
    () => ({
      called: meals.called,
      member: "SnakeGame.step",
      mistakes: [
        {
          when: meals.score === values.at(-1),
          hint: "This is the last food's value alone. Each food adds its own to the score so far.",
        },
        {
          when: meals.score === values.length * values[0],
          hint: "Every food was scored as the first one. Its value depends on how many came before it.",
        },
      ],
    }),
  );
});

check("playing-bite", "a bite ends the game, and then nothing moves", (context) => {
  const body = cells([4, 5], [3, 5], [3, 6], [4, 6], [5, 6], [5, 5], [5, 4], [5, 3]);
  const twin = new context.code.Snake(body, "right");
  twin.move();
  const status = twin.hasBittenItself() ? "lost" : "playing";
  const { game } = setUp(context, atMost(100), 10, FAR_AWAY, body);
  game.step();
  const ended = sceneIn(game.getScene());
  demandScene(ended, { status }, () => ({
    called: context.lastCall(),
    member: "SnakeGame.step",
    isConsequence: !stepsPlainly(context) || !follows(context),
    mistakes: [
      {
        when: ended.status === "playing",
        hint: "Ask the snake whether it has bitten itself after its move, and keep the outcome in the status.",
      },
      { when: ended.status === "won", hint: "A bite loses the game." },
    ],
  }));
  for (const member of status === "lost" ? (["step", "tick", "tick"] as const) : []) {
    game[member]();
    demandScene(sceneIn(game.getScene()), { status, body: ended.body }, () => ({
      member: `SnakeGame.${member}`,
      mistakes: [{ when: true, hint: OVER }],
    }));
  }
});

check("playing-win", "a snake that fills the grid has won, and then nothing moves", (context) => {
  const called =
    "// a growing snake on all cells but one, with the food on that one\ngame.step()\ngame.getScene()";
  warmUp(context);
  const [last, ...body] = winding(1024);
  const play = (): {
    ending: Pick<Scene, "status" | "food">;
    fillsGrid: boolean;
    movesOn: boolean;
    hasEaten: boolean;
  } =>
    context.run(
      { called, member: "SnakeGame.step" },
      ({ Settings, Snake, SnakeGame }, all, free, speed) => {
        const [snake, twin] = [0, 1].map(
          () =>
            new Snake(
              all.map(({ x, y }) => ({ x, y })),
              "left",
            ),
        );
        snake.grow();
        twin.grow();
        twin.move();
        const grown = twin.getBody();
        const fillsGrid =
          new Set(grown.map(({ x, y }) => y * 32 + x)).size === 1024 &&
          grown[0].x === free.x &&
          grown[0].y === free.y;
        const game = new SnakeGame(new Settings(speed, 10), snake, free);
        if (fillsGrid) game.step();
        const { status, food, foodsEaten } = game.getScene();
        if (status === "won") game.step();
        const {
          status: later,
          body: [head],
        } = game.getScene();
        return {
          ending: { status, food },
          fillsGrid,
          hasEaten: foodsEaten > 0,
          movesOn: later !== status || head.x !== free.x || head.y !== free.y,
        };
      },
      body,
      last,
      atMost(100),
    );
  // A snake that never fills the grid, and food that is wrong about a full one, are charged in earlier steps.
  const seesFullGrid = (): boolean =>
    context.optional(() => pickFoods(context, { body: [last, ...body] }).foods[0]) === null;
  const first = context.optional(play);
  const isExcused =
    first?.fillsGrid === false || (first?.ending.status !== "won" && !seesFullGrid());
  const { ending, movesOn, hasEaten } = isExcused
    ? { ending: WON, movesOn: false, hasEaten: true }
    : (first ?? play());
  demandAnswer(ending, WON, () => ({
    called,
    member: "SnakeGame.step",
    isConsequence: !hasEaten,
    mistakes: [
      { when: ending.status === "won", hint: "A game that is won has no food left." },
      { when: hasEaten, hint: "When there is no cell for the next food, the game is won." },
    ],
  }));
  demand(!movesOn, () => ({
    called: called.replace("game.step()", "game.step()   // wins\ngame.step()"),
    member: "SnakeGame.step",
    expected: "the game as it was when it was won",
    got: "a snake that has moved on",
    mistakes: [{ when: true, hint: OVER }],
  }));
});
