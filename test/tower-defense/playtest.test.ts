import fs from "node:fs";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { openGame, shippedGames } from "../../games/tower-defense/bundle";
import { endlessLevels } from "../../games/tower-defense/format/endless";
import { Engine, playPlan, playtest, rule, sketchGame, use } from "../../games/tower-defense/given";
import type { Game, Rule } from "../../games/tower-defense/given";
import { BUILT_IN_PARTS as PARTS } from "../../games/tower-defense/given/table";
import {
  aboutDoingNothing,
  aboutTheBot,
  aboutTheWhole,
} from "../../games/tower-defense/playtest-words";
import { fileWith } from "../support/archives";
import { bullseye } from "../support/kit";

function tested(game: Game) {
  const steps = playtest(game);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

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
  const hard = tested(twoLevels([], [], 1));
  expect(aboutTheBot(hard.levels[0])).toMatch(
    /found no way to win in 2 tries.*A person may still find one/,
  );
  expect(aboutTheWhole(hard)).toContain("does not show that the game cannot be won");
  expect(aboutDoingNothing(tested(twoLevels([], [])).levels[0])).toContain(
    "Doing nothing wins, with 8 lives left",
  );
});

test("the bot gets a try, however long doing nothing took", () => {
  const standing = Array.from({ length: 130 }, (_, x) => ({ at: { x, y: 0 } }));
  const game = sketchGame({ enemies: standing });
  const [level] = tested({ ...game, rules: [], levels: [{ ...game.levels[0], rules: [] }] }).levels;
  expect(aboutTheBot(level)).toContain("found no way to win in 1 try");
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
  expect(aboutTheWhole(tested(usedUp))).toContain("the same moves do not finish level b");
  expect(endlessLevels(twoLevels([], [cleared("CONTINUOUS")]), PARTS)).toEqual([]);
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
