import { asCode } from "bullseye-kit/basics";
import { demand, demandAnswer } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import type { Cell, Scene } from "bullseye-kit/snake";
import { atMost, MAX_CHOICE } from "../api";
import type { SnakeCode } from "../api";
import { cells, demandScene, isSame, plainCell, sceneIn, straight } from "../judges/cells";
import { warmUp } from "../judges/food";
import { FAR_AWAY, gameCheck as check, setUp, START, track } from "../judges/games";
import { demandPace, FAST, headAfterTicks, paceDiagnosis } from "../judges/pace";

const EVERY_CELL = "Look for food and for a bite after every cell, not once a tick.";

check(
  "playing-pace",
  "the snake moves one cell for every 500 parts of progress, and carries the rest over",
  (context) =>
    demandPace(context, [
      [50, 9],
      [50, 10],
      [500, 3],
      [150, 7],
      [35, 100],
    ]),
);

check(
  "playing-faster",
  "each meal makes the game faster, and the scene says how fast",
  (context) => {
    warmUp(context);
    const path = track(context, 5);
    const { game, settings } = setUp(context, 10, atMost(100), path[1]);
    const first = settings.speedAfter(0);
    for (const isFed of [false, true]) {
      if (isFed) game.step();
      const { speed, foodsEaten } = sceneIn(game.getScene());
      const called = `${context.lastCall()}.speed`;
      const parts = settings.speedAfter(foodsEaten);
      demand(
        Math.abs(speed - parts / 500) < 1e-9 || parts !== settings.speedAfter(foodsEaten),
        () => ({
          called,
          member: "SnakeGame.getScene",
          expected: asCode(parts / 500),
          got: asCode(speed),
          mistakes: [
            {
              when: speed === parts,
              hint: "The scene's speed is in cells for each tick, not in parts.",
            },
            {
              when: isFed && speed === first / 500,
              hint: "This is still the starting speed. The scene's speed depends on the foods eaten.",
            },
            {
              when: !isFed,
              hint: "The scene's speed is the settings' speed, turned from parts into cells for each tick.",
            },
          ],
        }),
      );
    }

    // A game that has eaten is held against one that had the higher speed all along, so other slips of tick cancel out.
    const called =
      "// settings that give 50 parts for each tick at first, and 150 after a meal\ngame.step()   // eats\ngame.tick()   // 11 times\ngame.getScene().body[0]";
    const [fed, steady] = context
      .run(
        { called, member: "SnakeGame.tick" },
        ({ Settings, Snake, SnakeGame }, start, foods, rate) =>
          foods.map((food, index) => {
            const speedAfter = (eaten: number): number => (index === 0 && eaten === 0 ? 50 : 150);
            const settings = Object.assign(new Settings(10, rate), { speedAfter });
            const each = new SnakeGame(settings, new Snake([{ ...start }], "right"), food);
            each.step();
            for (let tick = 0; tick < 11; tick++) each.tick();
            return each.getScene();
          }),
        START,
        [path[1], FAR_AWAY],
        atMost(100),
      )
      .map(sceneIn);
    // New food may have fallen right in the way, and a meal that goes wrong is another check's to charge.
    if (
      sceneIn(game.getScene()).foodsEaten !== 1 ||
      fed.foodsEaten !== 1 ||
      fed.status !== "playing"
    )
      return;
    demandAnswer(fed.body[0], steady.body[0], () => ({
      called,
      member: "SnakeGame.tick",
      mistakes: [
        {
          when: isSame(fed.body[0], path[2]),
          hint: "The game keeps its starting speed. Ask the settings at every tick, with the foods eaten so far.",
        },
      ],
    }));
  },
);

/** The scenes after one tick of three cells, and after three single steps, from the same position. */
function tickedAndStepped(
  { run }: CheckContext<SnakeCode>,
  body: Cell[],
  food: Cell,
  position: string,
): Scene[] {
  const called = `// ${position}, with settings that give ${FAST} parts for each tick\ngame.tick()\ngame.getScene()`;
  return run(
    { called, member: "SnakeGame.tick" },
    ({ Settings, Snake, SnakeGame }, parts, meal, speed, most) => {
      const settings = Object.assign(new Settings(most, most), { speedAfter: () => speed });
      const [ticked, stepped] = [0, 1].map(
        () =>
          new SnakeGame(
            settings,
            new Snake(
              parts.map(({ x, y }) => ({ x, y })),
              "right",
            ),
            meal,
          ),
      );
      ticked.tick();
      for (let step = 0; step < 3 && stepped.getScene().status === "playing"; step++)
        stepped.step();
      return [ticked.getScene(), stepped.getScene()];
    },
    body,
    food,
    FAST,
    MAX_CHOICE,
  ).map(sceneIn);
}

check(
  "playing-no-skipping",
  "above one cell a tick, no cell, food or bite is skipped",
  (context) => {
    demandPace(context, [[FAST, 1]]);
    warmUp(context);
    const path = track(context, 2);
    const [fed, steppedFed] = tickedAndStepped(context, [START], path[2], "food two cells ahead");
    demand(fed.foodsEaten > 0 || steppedFed.foodsEaten === 0, () => ({
      expected: "the food eaten",
      got: "no food eaten",
      mistakes: [{ when: true, hint: EVERY_CELL }],
    }));
    const curl = [
      ...cells([3, 5], [2, 5], [2, 6], [3, 6], [4, 6]),
      ...straight({ x: 5, y: 6 }, "down", 7),
    ];
    const [bitten, { status, body }] = tickedAndStepped(
      context,
      curl,
      FAR_AWAY,
      "the snake's own body two cells ahead",
    );
    demandScene(bitten, status === "lost" ? { status, body } : {}, () => ({
      isConsequence: bitten.status === "lost",
      mistakes: [{ when: bitten.status === "playing", hint: EVERY_CELL }],
    }));
  },
);

check(
  "playing-before-step",
  "a tick calls beforeStep before each of its steps, and at no other time",
  (context) => {
    const path = track(context, 9);
    for (const parts of [FAST, 50]) {
      // How many steps a tick takes is another check's to judge.
      const last = headAfterTicks(context, parts, 1);
      const steps = path.findIndex((cell) => isSame(cell, last));
      const called = `// settings that give ${parts} parts for each tick\ngame.tick(() => console.log(game.getScene().body[0]))`;
      const heads = context
        .run(
          { called, member: "SnakeGame.tick" },
          ({ Settings, Snake, SnakeGame }, start, food, speed) => {
            const settings = Object.assign(new Settings(10, 10), { speedAfter: () => speed });
            const game = new SnakeGame(settings, new Snake([start], "right"), food);
            const seen: Cell[] = [];
            game.tick(() =>
              seen.push({ x: game.getScene().body[0].x, y: game.getScene().body[0].y }),
            );
            return seen;
          },
          START,
          FAR_AWAY,
          parts,
        )
        .map(plainCell);
      const isCountable = steps >= 0 && !isSame(path[0], path[1]);
      demandAnswer(heads, isCountable ? path.slice(0, steps) : heads, () => ({
        called,
        member: "SnakeGame.tick",
        isConsequence: paceDiagnosis(context).isConsequence,
        mistakes: [
          {
            when: heads.length === 0,
            hint: "If beforeStep is given, call it. That is how a player steers between cells.",
          },
          {
            when: heads.length === steps && isSame(heads[0], path[1]),
            hint: "beforeStep is called after the step, so each turn comes one cell late.",
          },
          {
            when: heads.length === 1,
            hint: "beforeStep is called once for each tick. It belongs with each step, however many or few the tick takes.",
          },
        ],
      }));
    }
  },
);
