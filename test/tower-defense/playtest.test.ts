import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { openGame, shippedGames } from "../../games/tower-defense/bundle";
import { endlessLevels } from "../../games/tower-defense/format/endless";
import { Engine, playPlan, playtest, rule, sketchGame, use } from "../../games/tower-defense/given";
import type { Game, Rule } from "../../games/tower-defense/given";
import { BUILT_IN_PARTS as PARTS } from "../../games/tower-defense/given/table";
import { verdictOn } from "../../games/tower-defense/playtest-words";
import { fileWith } from "../support/archives";
import { bullseye } from "../support/kit";

function tested(game: Game) {
  const steps = playtest(game);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const verdictOf = (game: Game) => verdictOn(game, PARTS, tested(game));

/** Two levels, each with two waves of one enemy, which soon leaves. */
function twoLevels(own: Rule[], shared: Rule[], lives = 10): Game {
  const enemy = {
    at: { x: 0, y: 0 },
    movement: use("PathMovement", { Speed: 100, Path: [{ x: 50, y: 0 }] }),
  };
  const game = sketchGame({ enemies: [enemy, enemy], lives });
  return {
    ...game,
    sequence: ["a", "b"],
    levels: ["a", "b"].map((id) => ({ ...game.levels[0], id, rules: own })),
    rules: shared,
  };
}

const cleared = (Classification: string) =>
  rule(use("EnemiesClearedCondition", { Classification }), use("WinLevelAction"));
const spawnAt = (MarkedTime: number) =>
  rule(use("TemporalCondition", { MarkedTime }), use("SpawnWaveAction"));

test.each(shippedGames())(
  "the bot wins %s, which doing nothing loses, and its plan wins again",
  (file) => {
    const { game } = openGame(file, PARTS);
    const { levels, wholeGame } = tested(game);
    expect(levels.map(({ doingNothing, best }) => `${doingNothing.ending} ${best.ending}`)).toEqual(
      game.sequence.map(() => "lost won"),
    );
    const engine = new Engine(game);
    expect([
      playPlan(engine, wholeGame!.plan, 2000).refusals,
      engine.getStatus(),
      wholeGame!.ending,
    ]).toEqual([[], "won", "won"]);
  },
);

test("a bot that fails claims nothing, and an easy level is called so", () => {
  const hard = verdictOf(twoLevels([], [], 1));
  expect(hard.levels[0].bot).toMatch(/found no way to win in 2 tries.*A person may still find one/);
  expect(hard.whole).toContain("does not show that the game cannot be won");
  expect(verdictOf(twoLevels([], [])).levels[0].doingNothing).toContain(
    "Doing nothing wins, with 8 lives left",
  );
});

test("the bot gets a try, however long doing nothing took", () => {
  const standing = Array.from({ length: 130 }, (_, x) => ({ at: { x, y: 0 } }));
  const game = sketchGame({ enemies: standing });
  const [level] = verdictOf({
    ...game,
    rules: [],
    levels: [{ ...game.levels[0], rules: [] }],
  }).levels;
  expect(level.bot).toContain("found no way to win in 1 try");
});

test("a wave that no rule starts, and a game's winning rule that is used up, are named", () => {
  expect(endlessLevels(twoLevels([spawnAt(0)], []), PARTS)[0]).toEqual([
    ["levels", 0, "waves", 1, "queue"],
    expect.stringContaining("no rule starts wave 2"),
  ]);
  const usedUp = twoLevels([], [cleared("ONETIME")]);
  expect(endlessLevels(usedUp, PARTS)).toEqual([
    [["levels", 1, "rules"], expect.stringContaining("Make it CONTINUOUS")],
  ]);
  expect(tested(usedUp).wholeGame).toMatchObject({ ending: "unfinished", level: "b" });
  expect(verdictOf(usedUp)).toMatchObject({
    whole: expect.stringMatching(/^The game cannot get past level b\. .*Make it CONTINUOUS/),
    levels: [{ inTheGame: undefined }, { inTheGame: expect.stringContaining("can never be won") }],
  });
  expect(endlessLevels(twoLevels([], [cleared("CONTINUOUS")]), PARTS)).toEqual([]);
});

describe("a level that is never reached is named, in a verdict that its details agree with", () => {
  const winGame = rule(use("EnemiesClearedCondition"), use("WinGameAction"));
  const unreached = { inTheGame: expect.stringContaining("never reaches this level") };

  test.each([10, 1])("after a level that wins the game, where the next has %i lives", (lives) => {
    const game = twoLevels([winGame], []);
    game.levels[1].lives = lives;
    expect(verdictOf(game)).toMatchObject({
      whole: expect.stringMatching(/^The game ends too early.* so level b is never reached/),
      levels: [{ inTheGame: undefined }, unreached],
    });
  });

  test("after a level that can never be won", () => {
    const game = twoLevels([], []);
    game.levels[0].rules = [spawnAt(0)];
    const verdict = verdictOf(game);
    expect(verdict.whole).toMatch(
      /past level a, so level b is never reached.*no rule starts wave 2/,
    );
    expect(verdict.levels[1]).toMatchObject(unreached);
    expect(JSON.stringify(verdict)).not.toMatch(/may still find|does not show/);
  });

  test("outside the sequence", () =>
    expect(verdictOf({ ...twoLevels([], []), sequence: ["a"] }).whole).toContain(
      "level b is not in the level sequence",
    ));
});

test("the command line plays one level, and draws the bot's game", () => {
  const run = (command: string, ...args: string[]) => bullseye([command, "tower-defense", ...args]);
  expect(JSON.parse(run("simulate", "--level", "2", "--seconds", "0").stdout)).toMatchObject({
    level: "2",
    resources: 180,
  });
  expect(run("simulate", "--level", "9")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Choose 1 or 2"),
  });
  const { best } = tested(openGame(shippedGames()[0], PARTS).game).levels[1];
  const [byBot, byPlan] = [
    ["--bot"],
    ["--plan", fileWith("plan.json", JSON.stringify(best.moves))],
  ].map((how) => {
    const out = fileWith("level.png", "");
    expect(run("render", "--level", "2", "--seconds", "20", "--out", out, ...how).status).toBe(0);
    return fs.readFileSync(out);
  });
  expect([best.moves.length > 0, byBot.equals(byPlan)]).toEqual([true, true]);
});

test("a level that is called endless is never got past", () => {
  const conditions: [string, object][] = [
    ["TemporalCondition", { MarkedTime: 1 }],
    ["EnemiesClearedCondition", {}],
    ["OnscreenArchetypeCountCondition", {}],
    ["CurrentLevelWonCondition", {}],
    ["LivesCountCondition", { MarkedCount: 9 }],
  ];
  const anyRule = fc
    .tuple(
      fc.constantFrom(...conditions),
      fc.constantFrom("ONETIME", "ONETIME", "CONTINUOUS"),
      fc.constantFrom(
        "SpawnWaveAction",
        "WinLevelAction",
        "AdvanceToNextLevelAction",
        "WinGameAction",
      ),
    )
    .map(([[type, values], Classification, action]) =>
      rule(use(type, { ...values, Classification }), use(action)),
    );
  let called = 0;
  fc.assert(
    fc.property(
      fc.array(anyRule, { maxLength: 2 }),
      fc.array(anyRule, { maxLength: 3 }),
      (own, shared) => {
        const game = twoLevels(own, shared);
        const [[, index] = []] = endlessLevels(game, PARTS).at(0) ?? [];
        if (index === undefined) return;
        called++;
        const engine = new Engine(game);
        engine.execute(10);
        const place = game.sequence.indexOf(engine.getLevelId());
        if (place >= Number(index)) expect([place, engine.getStatus()]).toEqual([index, "playing"]);
      },
    ),
    { seed: 18, numRuns: 600 },
  );
  expect(called).toBeGreaterThan(50);
});

test("simulate --bot says the same of a game with a student's own part, which runs in the sandbox", () => {
  const xml = fs
    .readFileSync(shippedGames()[0], "utf8")
    .replace("NearestRotation", "FurthestRotation")
    .replace(/(<LevelSequence>1) 2/, "$1");
  const { stdout, stderr } = bullseye([
    "simulate",
    "tower-defense",
    fileWith("game.xml", xml),
    "--bot",
  ]);
  expect(stderr).toContain("Level 1: try 1");
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: expect.stringContaining("The game can be won"),
    levels: [
      {
        id: "1",
        doingNothing: { ending: "lost" },
        best: { ending: "won", lives: expect.arrayContaining([10]) },
      },
    ],
  });
});
