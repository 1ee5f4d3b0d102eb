import { checksFor, demand, demandAnswer, mainScenario } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import type { SnakeCode } from "../api";
import { bodyIn, cells, demandScene, isSame, sceneIn, winding } from "../judges/cells";
import { demandPace, FAR_AWAY, setUp, START, track, withSoundBite } from "../judges/games";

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

const check: ReturnType<typeof checksFor<SnakeCode>> = (id, title, body) =>
  checksFor<SnakeCode>("playing")(id, title, (trial) => {
    withSoundBite(trial);
    body(trial);
  });

check(
  "playing-start",
  "a new game has a snake of one cell at (16, 16), heading up, and food",
  ({ code, run }) => {
    const called = "const game = newGame(new Settings(10, 10))\ngame.getScene()";
    const games = run({ called, member: "newGame" }, ({ newGame, Settings }) =>
      [0, 1, 2, 3, 4].map(() => {
        const game = newGame(new Settings(10, 10));
        const first = JSON.parse(JSON.stringify(game.getScene())) as unknown;
        game.step();
        return [first, game.getScene()];
      }),
    ).map((scenes) => scenes.map(sceneIn));
    const [[first, second]] = games;
    demandScene(
      first,
      { body: cells([16, 16]), score: 0, foodsEaten: 0, status: "playing" },
      () => ({}),
    );
    demand(new Set(games.map(([{ food }]) => asCode(food))).size > 1, () => ({
      expected: "food on a random cell",
      got: `${asCode(first.food)} in every game`,
      mistakes: [[true, "You have a function that finds a place for food."]],
    }));
    const twin = new code.Snake(cells([16, 16]), "up");
    twin.move();
    demandAnswer(second.body[0], bodyIn(twin.getBody())[0], () => ({
      called: called.replace("game.getScene()", "game.step()\ngame.getScene().body[0]"),
      member: "newGame",
      mistakes: [
        [isSame(second.body[0], first.body[0]), "A step moves the snake."],
        [true, "The snake starts out heading up."],
      ],
    }));
  },
);

check("playing-steer", "steering the game steers its snake", (trial) => {
  const twin = new trial.code.Snake([START], "right");
  twin.steer("down");
  twin.move();
  const body = bodyIn(twin.getBody());
  const { game } = setUp(trial, 10, 10, FAR_AWAY);
  game.steer("down");
  game.step();
  demandScene(sceneIn(game.getScene()), { body, food: FAR_AWAY, score: 0 }, () => ({
    member: "SnakeGame.steer",
  }));
});

check("playing-meal", "a meal scores, brings new food, and makes the snake grow", (trial) => {
  const [, next] = track(trial, 1);
  const fed = new trial.code.Snake([START], "right");
  fed.move();
  fed.grow();
  fed.move();
  const { game, settings } = setUp(trial, 10, 20, next);
  const [first, second, length] = [
    settings.foodValue(0),
    settings.foodValue(1),
    bodyIn(fed.getBody()).length,
  ];
  game.step();
  const scene = sceneIn(game.getScene());
  demandScene(scene, { foodsEaten: 1, score: first }, () => ({
    member: "SnakeGame.step",
    mistakes: [
      [
        scene.foodsEaten === 0 && scene.score === 0,
        "The head is on the food. Compare their x and y after the move; two objects are not === just because they look alike.",
      ],
      [scene.score === second, "The first food is number 0. Score it before you count it."],
    ],
  }));
  demand(Boolean(scene.food) && !isSame(scene.food, next), () => ({
    member: "SnakeGame.step",
    expected: "food on another cell",
    got: asCode(scene.food),
  }));
  game.step();
  demandAnswer(sceneIn(game.getScene()).body.length, length, () => ({
    called: `${trial.lastCall()}.body.length`,
    member: "SnakeGame.step",
    mistakes: [[true, "Tell the snake to grow, once, when it eats."]],
  }));

  const called = "const game = newGame(new Settings(100, 20))\nplayBot(game, { foods: 3 })";
  const { foods, score } = trial.run(
    { called, member: "SnakeGame.step" },
    ({ newGame, Settings, playBot }) =>
      playBot(newGame(new Settings(100, 20)), { foods: 3, seconds: 3 }),
  );
  const values = [0, 1, 2]
    .slice(0, foods)
    .map((food) => new trial.code.Settings(100, 20).foodValue(food));
  demandAnswer(
    score,
    values.reduce((sum, value) => sum + value, 0),
    () => ({
      called: `${called}.score`,
      member: "SnakeGame.step",
      mistakes: [[true, "Each food adds its own value to the score so far."]],
    }),
  );
});

check("playing-bite", "a bite ends the game, and then nothing moves", (trial) => {
  const body = cells([4, 5], [3, 5], [3, 6], [4, 6], [5, 6], [5, 5], [5, 4]);
  const twin = new trial.code.Snake(body, "right");
  twin.move();
  const status = twin.hasBittenItself() ? "lost" : "playing";
  const { game } = setUp(trial, 100, 10, FAR_AWAY, body);
  game.step();
  const ended = sceneIn(game.getScene());
  demandScene(ended, { status }, () => ({
    member: "SnakeGame.step",
    mistakes: [[true, "Ask the snake whether it has bitten itself, after its move."]],
  }));
  for (const member of status === "lost" ? (["step", "tick"] as const) : []) {
    game[member]();
    demandScene(sceneIn(game.getScene()), { status, body: ended.body }, () => ({
      member: `SnakeGame.${member}`,
      mistakes: [[true, "Once the game is over, a step does nothing."]],
    }));
  }
});

check(
  "playing-pace",
  "the snake moves one cell for every 500 parts of progress, and carries the rest over",
  (trial) => {
    for (const [speed, ticks] of [
      [10, 9],
      [10, 10],
      [100, 3],
      [30, 7],
      [7, 100],
    ])
      demandPace(trial, speed, ticks);
  },
);

check("playing-faster", "each meal makes the game faster, and the scene says how fast", (trial) => {
  const path = track(trial, 4);
  const { game, settings } = setUp(trial, 10, 100, path[1]);
  for (const foods of [0, 1]) {
    const expected = settings.speedAfter(foods) / 500;
    if (foods > 0) game.step();
    const { speed } = sceneIn(game.getScene());
    demand(Math.abs(speed - expected) < 1e-9, () => ({
      expected: `a speed of ${expected}`,
      got: asCode(speed),
      mistakes: [
        [speed === expected * 500, "The scene's speed is in cells for each tick, not in parts."],
      ],
    }));
  }
  const steps = Math.floor((10 * settings.speedAfter(1)) / 500);
  for (let tick = 0; tick < 10; tick++) game.tick();
  const { body, foodsEaten } = sceneIn(game.getScene());
  // New food may have fallen right in the way, and wrong settings may go beyond the track.
  if (foodsEaten !== 1 || !path[1 + steps]) return;
  demandAnswer(body[0], path[1 + steps], () => ({
    called: `${trial.lastCall()}.body[0]`,
    member: "SnakeGame.tick",
    mistakes: [
      [true, "Ask the settings for the speed at every tick, since it depends on the foods eaten."],
    ],
  }));
});

check("playing-no-skipping", "above one cell a tick, no cell, food or bite is skipped", (trial) => {
  const path = track(trial, 9);
  const called = "// a game whose settings give 1500 parts, or 3 cells, for each tick\ngame.tick()";
  const seen = trial
    .run(
      { called, member: "SnakeGame.tick" },
      ({ Settings, Snake, SnakeGame }, start, food, curled) => {
        const fast = Object.assign(new Settings(100, 100), { speedAfter: () => 1500 });
        const games = [
          new SnakeGame(fast, new Snake([start], "right"), { x: 20, y: 25 }),
          new SnakeGame(fast, new Snake([start], "right"), food),
        ];
        const [biting, twin] = [0, 1].map(
          () => new SnakeGame(fast, new Snake(curled, "right"), { x: 20, y: 25 }),
        );
        for (const game of [...games, biting]) game.tick();
        twin.step();
        twin.step();
        return [...games, biting, twin].map((game) => game.getScene());
      },
      START,
      path[2],
      cells(
        [3, 5],
        [2, 5],
        [2, 6],
        [3, 6],
        [4, 6],
        [5, 6],
        [5, 5],
        [5, 4],
        [5, 3],
        [5, 2],
        [5, 1],
        [5, 0],
      ),
    )
    .map(sceneIn);
  demandAnswer(seen[0].body[0], path[3], () => ({
    mistakes: [
      [
        isSame(seen[0].body[0], path[1]),
        "One tick can hold several steps. Take steps for as long as a whole cell of progress is left.",
      ],
    ],
  }));
  demand(seen[1].foodsEaten >= 1, () => ({
    expected: "the food two cells ahead eaten",
    got: "no food eaten",
    mistakes: [[true, "Look for food after every cell, not once a tick."]],
  }));
  demandScene(
    seen[2],
    seen[3].status === "lost" ? { status: "lost", body: seen[3].body } : {},
    () => ({
      mistakes: [
        [
          true,
          "The snake's own body was two cells ahead. Look for a bite after every cell, and stop there.",
        ],
      ],
    }),
  );
});

check("playing-before-step", "a tick calls beforeStep before each of its steps", (trial) => {
  const path = track(trial, 3);
  const called =
    "// a game that moves 3 cells a tick\ngame.tick(() => console.log(game.getScene().body[0]))";
  const [heads, last] = trial.run(
    { called, member: "SnakeGame.tick" },
    ({ Settings, Snake, SnakeGame }, start) => {
      const game = new SnakeGame(
        Object.assign(new Settings(100, 100), { speedAfter: () => 1500 }),
        new Snake([start], "right"),
        { x: 20, y: 25 },
      );
      const head = (): object => ({ x: game.getScene().body[0].x, y: game.getScene().body[0].y });
      const seen: object[] = [];
      game.tick(() => seen.push(head()));
      return [seen, head()] as const;
    },
    START,
  );
  // How many steps a tick takes is another check's to judge.
  const steps = Math.max(
    1,
    path.findIndex((cell) => asCode(cell) === asCode(last)),
  );
  demandAnswer(heads, path.slice(0, steps), () => ({
    mistakes: [
      [
        heads.length === 0,
        "If beforeStep is given, call it. That is how a player steers between cells.",
      ],
      [true, "Call it inside your loop, just before each step."],
    ],
  }));
});

check("playing-win", "a snake that fills the grid has won", ({ run }) => {
  const called =
    "// a growing snake on all cells but one, with the food on that one\ngame.step()\ngame.getScene()";
  const [last, ...body] = winding(1024);
  const { fillsGrid, ...ending } = run(
    { called, member: "SnakeGame.step" },
    ({ Settings, Snake, SnakeGame }, all, free) => {
      const [snake, twin] = [new Snake(all, "left"), new Snake(all, "left")];
      snake.grow();
      twin.grow();
      twin.move();
      const grown = twin.getBody();
      const game = new SnakeGame(new Settings(10, 10), snake, free);
      game.step();
      const { status, food } = game.getScene();
      return {
        status,
        food,
        fillsGrid:
          grown.length === 1024 &&
          grown[0].x === free.x &&
          grown[0].y === free.y &&
          twin.occupies({ x: 9, y: 9 }),
      };
    },
    body,
    last,
  );
  // A snake that moves or grows wrongly never fills the grid, and earlier steps have charged that.
  demandAnswer(ending, fillsGrid ? { status: "won", food: null } : ending, () => ({
    mistakes: [[!ending.food, "When there is no cell for the next food, the game is won."]],
  }));
});
