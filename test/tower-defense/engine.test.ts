import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { openGame, shippedGames } from "../../games/tower-defense/bundle";
import { Engine, playPlan, rule, sketchGame, use } from "../../games/tower-defense/given";
import type { Game, Rule, Use } from "../../games/tower-defense/given";
import { Battlefield } from "../../games/tower-defense/given/engine/battlefield";
import { PartFactory } from "../../games/tower-defense/given/engine/part-factory";
import type { Sketch } from "../../games/tower-defense/given/sketch";
import { BUILT_IN_PARTS } from "../../games/tower-defense/given/table";

const walking = (speed: number, y = 400) =>
  use("PathMovement", { Speed: speed, Path: [{ x: 800, y }] });
const at = (seconds: number) => use("TemporalCondition", { MarkedTime: seconds });
const enemiesAfter = (engine: Engine, seconds: number) =>
  engine.execute(seconds).sprites.filter(({ archetype }) => archetype === "ENEMY");

function withTower(sketch: Sketch, change: (game: Game) => void = () => undefined) {
  const game = sketchGame(sketch);
  change(game);
  const engine = new Engine(game);
  expect(engine.getActionsProcessor().placeTower("tower", 100, 100).ok).toBe(true);
  return engine;
}

describe.each(shippedGames().map((file) => [file.replace(/^.*[\\/]/, ""), file]))(
  "%s",
  (_name, file) => {
    const { game, warnings } = openGame(file, BUILT_IN_PARTS);
    const plan = () => JSON.parse(fs.readFileSync(file.replace(".xml", ".plan.json"), "utf8"));

    test("is won by its plan, and lost by doing nothing", () => {
      const [planned, idle] = [new Engine(game), new Engine(game)];
      expect([...warnings, ...playPlan(planned, plan(), 600).refusals]).toEqual([]);
      idle.execute(600);
      expect([
        planned.getStatus(),
        planned.getLevelId(),
        idle.getStatus(),
        idle.getLevelId(),
      ]).toEqual(["won", "2", "lost", "1"]);
    });

    test("plays the same at any frame rate", () => {
      const sceneAfter = (frames: number[]) => {
        const engine = new Engine(game);
        playPlan(engine, plan(), 0);
        return frames.map((seconds) => engine.execute(seconds)).at(-1);
      };
      const whole = sceneAfter([20]);
      expect(whole?.score).toBeGreaterThan(0);
      fc.assert(
        fc.property(
          fc.integer({ min: 1, max: 240 }),
          (rate) => void expect(sceneAfter(Array(20 * rate).fill(1 / rate))).toEqual(whole),
        ),
        { seed: 7, numRuns: 10 },
      );
    });
  },
);

test.each([900, 1e5, 1e8])(
  "a projectile at %d pixels a second hits the first enemy in its way, and only that",
  (speed) => {
    const engine = withTower(
      {
        enemies: [{ at: { x: 450, y: 100 } }, { at: { x: 300, y: 100 } }],
        tower: { effect: use("ChunkHealthEffect", { DamageValue: 4 }) },
      },
      (game) => void (game.prototypes[3].movement!.parameters.Speed = speed),
    );
    expect(enemiesAfter(engine, 0.9).map(({ health }) => health)).toEqual([1, 0.6]);
  },
);

test.each<[Use, number[]]>([
  [use("ChunkAreaEffect", { DamageValue: 5, Radius: 60 }), [0.5, 0.5, 1]],
  [use("TickHealthEffect", { DamageValue: 1, TickCount: 3, TickDelay: 0.2 }), [0.7, 1, 1]],
])("%j damages as it says", (effect, healths) => {
  const engine = withTower({
    enemies: [100, 150, 200].map((y) => ({ at: { x: 200, y } })),
    tower: { effect, secondsBetweenShots: 99 },
  });
  expect(enemiesAfter(engine, 3).map(({ health }) => health)).toEqual(healths);
});

test("the enemies near a point are those that a look at every one finds, oldest first", () => {
  const point = fc.record({
    x: fc.integer({ min: -1500, max: 1500 }),
    y: fc.integer({ min: -1500, max: 1500 }),
  });
  const { prototypes } = sketchGame({ enemies: [{ at: { x: 0, y: 0 } }] });
  fc.assert(
    fc.property(
      fc.array(point, { minLength: 20, maxLength: 400, size: "max" }),
      fc.nat(600),
      (places, range) => {
        const field = new Battlefield(prototypes, new PartFactory(BUILT_IN_PARTS));
        for (const place of places) field.add("enemy1", place);
        field.step(1 / 60);
        for (const from of places.slice(0, 10)) {
          const expected = field.sprites
            .filter(({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2 <= range ** 2)
            .map(({ id }) => id);
          expect([expected.length > 0, field.enemiesNear(from, range).map(({ id }) => id)]).toEqual(
            [true, expected],
          );
        }
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test("a freeze stops an enemy for its duration", () => {
  const engine = withTower({
    enemies: [{ at: { x: 150, y: 100 }, movement: walking(60, 100) }],
    tower: {
      effect: use("FreezeSpriteEffect", { DamageValue: 0, Duration: 1 }),
      secondsBetweenShots: 99,
    },
  });
  expect(enemiesAfter(engine, 3 + 1 / 60)[0].x).toBeCloseTo(150 + 2 * 60);
});

test("rotations turn, and guns fire at their angles and their rate", () => {
  const angles = (rotation: Use) => {
    const engine = withTower({ tower: { rotation } });
    return [1, 1, 1].map((seconds) => Math.round(engine.execute(seconds).sprites[0].angle));
  };
  expect(angles(use("FullRotation", { RotationSpeed: 150 }))).toEqual([150, 300, 90]);
  expect(angles(use("LimitedRotation", { RotationSpeed: 40, RotationRange: [10, 70] }))).toEqual([
    50, 50, 10,
  ]);
  const engine = withTower(
    {},
    (game) =>
      void (game.prototypes[0].attack = use("MultipleGunsAttack", {
        AttackRate: 0.25,
        BulletPrototypeId: "bullet",
        ShootingPositions: [0, 90],
      })),
  );
  expect(
    engine
      .execute(0.3)
      .sprites.slice(1)
      .map(({ angle }) => angle),
  ).toEqual([0, 90, 0, 90]);
});

test("a kill pays its bounty and scores, and an enemy that gets through costs a life", () => {
  const engine = withTower(
    {
      enemies: [{ at: { x: 200, y: 100 } }, { at: { x: 700, y: 400 }, movement: walking(200) }],
      tower: { effect: use("ChunkHealthEffect", { DamageValue: 10 }) },
    },
    (game) => void (game.prototypes[0].cost = use("BasicCost", { DestroyCost: 7 })),
  );
  expect(engine.execute(1)).toMatchObject({ resources: 107, score: 10, lives: 9 });
});

test("the shop refuses with a reason, and refunds once", () => {
  const engine = withTower({
    enemies: [{ at: { x: 0, y: 400 }, movement: walking(1) }],
    tower: { price: 40 },
  });
  const actions = engine.getActionsProcessor();
  const reasons = (
    [
      ["tower", 120, 120],
      ["tower", 400, 430],
      ["tower", 900, 0],
      ["bullet", 300, 100],
      ["tower", 300, 100],
      ["tower", 500, 100],
    ] as const
  )
    .map(([id, x, y]) => actions.placeTower(id, x, y))
    .map((outcome) => outcome.ok || outcome.reason);
  expect(reasons).toEqual([
    "That is on another sprite.",
    "That is on a path.",
    "That is off the field.",
    'There is no tower "bullet" on sale.',
    true,
    "Too dear: it costs 40, and you have 20.",
  ]);
  expect([actions.sellTower(1).ok, actions.sellTower(1).ok, engine.execute(0).resources]).toEqual([
    true,
    false,
    40,
  ]);
});

describe("levels and rules", () => {
  function twoLevels(levelRules: Rule[], gameRules: Rule[] = []) {
    const game = sketchGame({ rules: levelRules });
    return new Engine({
      ...game,
      rules: gameRules,
      sequence: ["1", "2"],
      levels: [game.levels[0], { ...sketchGame({ lives: 3, resources: 5 }).levels[0], id: "2" }],
    });
  }

  test.each<[string, Rule[], Rule[], string, string]>([
    ["a won level leads to the next", [rule(at(1), use("WinLevelAction"))], [], "playing", "2"],
    [
      "a game rule that advances does so once",
      [rule(at(1), use("WinLevelAction"))],
      [
        rule(
          use("CurrentLevelWonCondition", { Classification: "CONTINUOUS" }),
          use("AdvanceToNextLevelAction"),
        ),
      ],
      "playing",
      "2",
    ],
    [
      "a level is lost at zero lives",
      [rule(at(1), use("AlterLivesAction", { Amount: -99 }))],
      [],
      "lost",
      "1",
    ],
    [
      "a game rule may forgive a loss",
      [rule(at(1), use("LoseLevelAction"))],
      [rule(use("CurrentLevelLossCondition"), use("AdvanceToNextLevelAction"))],
      "playing",
      "2",
    ],
    [
      "LivesCount holds below its count",
      [rule(use("LivesCountCondition", { MarkedCount: 12 }), use("LoseGameAction"))],
      [],
      "lost",
      "1",
    ],
    [
      "a rule may win the game at once",
      [rule(use("EnemiesClearedCondition"), use("WinGameAction"))],
      [],
      "won",
      "1",
    ],
  ])("%s", (_rule, levelRules, gameRules, status, level) => {
    const engine = twoLevels(levelRules, gameRules);
    const scene = engine.execute(2);
    expect([
      engine.getStatus(),
      engine.getLevelId(),
      engine.didLevelSwitch(),
      engine.didLevelSwitch(),
    ]).toEqual([status, level, level === "2", false]);
    if (level === "2") expect(scene).toMatchObject({ lives: 3, resources: 5 });
  });

  test("SpawnWave waits until its wave is out, and with no rules a cleared level is won", () => {
    const game = sketchGame({ enemies: [{ at: { x: 0, y: 400 }, movement: walking(100) }] });
    const wave = { ...game.levels[0].waves[0], queue: ["enemy1", "enemy1", "enemy1"] };
    Object.assign(game.levels[0], {
      waves: [wave, wave],
      rules: [
        rule(
          use("TemporalCondition", { MarkedTime: 0, Classification: "CONTINUOUS" }),
          use("SpawnWaveAction"),
        ),
      ],
    });
    const engine = new Engine(game);
    expect([1 / 60, 1.5, 1].map((seconds) => enemiesAfter(engine, seconds).length)).toEqual([
      1, 2, 4,
    ]);
    const plain = new Engine({ ...game, levels: [{ ...game.levels[0], rules: [] }] });
    expect([plain.execute(60).lives, plain.getStatus()]).toEqual([4, "won"]);
  });
});

test("an edit takes effect in the running game, which keeps its place", () => {
  const game = sketchGame({
    enemies: [{ at: { x: 0, y: 400 }, movement: walking(100) }],
    rules: [rule(at(0), use("AlterScoreAction", { Amount: 5 }))],
  });
  const engine = new Engine(game);
  engine.execute(1 + 1 / 60);
  game.prototypes[0].movement = walking(10);
  game.levels[0].resources += 50;
  engine.revise(game);
  expect(engine.execute(1)).toMatchObject({
    score: 5,
    resources: 150,
    sprites: [{ x: expect.closeTo(110) }],
  });
});
