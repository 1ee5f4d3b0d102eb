// A small game with all five parts, played through the text player. It asks only what a player could not do without.
import { asCode, listed } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import { angleTo, rule, sketchGame, use } from "bullseye-kit/tower-defense";
import type { Game, Prototype, Scene } from "bullseye-kit/tower-defense";
import type { PartMaker, TowerDefense } from "../api";
import { numbersIn } from "./answers";
import { isSameAngle, pointText, STEP } from "./scenes";
import { isNamedAs, NAMES, spellingsOf, tableOf } from "./table";

const STORY = [
  "// a game with all five parts from myParts(): 100 coins, and 50 percent interest once for having 80",
  "// two homing enemies fly past the towers, and a third gets home out of their reach",
  "// an archer costs 90 and does damage; a frost costs 40 and has SlowEffect; both have FurthestRotation",
];

interface Turn {
  line: string;
  expected: string;
  holds(scene: Scene, status: string, answer: string): boolean;
}

const FLYERS = [
  { from: { x: 170, y: 230 }, to: { x: 700, y: 580 }, speed: 40 },
  { from: { x: 220, y: 240 }, to: { x: 680, y: 590 }, speed: 40 },
  { from: { x: 600, y: 60 }, to: { x: 680.5, y: 120 }, speed: 60 },
];
/** A player would take less than this for a slant. */
const MOST_DEGREES_ASTRAY = 45;

function smallGame(): Game {
  const game = sketchGame({
    lives: 5,
    enemies: FLYERS.map(({ from, to, speed }) => ({
      at: from,
      movement: use("HomingMovement", { Speed: speed, TargetX: to.x, TargetY: to.y }),
    })),
    tower: {
      price: 90,
      rotation: use("FurthestRotation", { Range: 150 }),
      effect: use("ChunkHealthEffect", { DamageValue: 2 }),
      secondsBetweenShots: 0.25,
    },
    rules: [
      rule(use("SavingsCondition", { Amount: 80 }), use("InterestAction", { Percent: 50 })),
      rule(use("EnemiesClearedCondition"), use("WinLevelAction")),
    ],
  });
  const [tower, bullet] = ["tower", "bullet"].map(
    (name) => game.prototypes.find(({ id }) => id === name) as Prototype,
  );
  game.prototypes.push(
    { ...tower, id: "archer" },
    { ...bullet, id: "ice", effect: use("SlowEffect", { Factor: 0.5, Duration: 2 }) },
    {
      ...tower,
      id: "frost",
      attack: use("ShootingAttack", { AttackRate: 0.7, BulletPrototypeId: "ice" }),
      cost: use("BasicCost", { CreateCost: 40, DestroyCost: 20 }),
    },
  );
  game.levels[0].available = ["archer", "frost"];
  return game;
}

function placing(id: string, x: number, y: number): Turn {
  return {
    line: `place ${id} ${x} ${y}`,
    expected: `the ${id} at (${x}, ${y})`,
    holds: ({ sprites }) =>
      sprites.some((sprite) => sprite.prototypeId === id && sprite.x === x && sprite.y === y),
  };
}

/** What these answer is for other checks to judge. Here they only must not crash. */
function tried(line: string): Turn {
  return { line, expected: "an answer", holds: () => true };
}

const TURNS: Turn[] = [
  {
    line: "wait 1",
    expected: "enough coins for both towers, thanks to the interest, and not a fortune",
    holds: ({ resources }) => resources >= 130 && resources < 1000,
  },
  tried("shop"),
  tried("status"),
  // Nobody is in its range yet, as for most towers in a real game.
  placing("archer", 330, 400),
  placing("frost", 340, 250),
  {
    line: "wait 1",
    expected: "an enemy that is slowed",
    holds: ({ sprites }) => sprites.some(({ isSlowed }) => isSlowed),
  },
  {
    line: "wait 4",
    expected: "a game that is won, with two enemies shot down, and an answer that tells of it",
    holds: ({ score }, status, answer) =>
      status === "won" && score >= 20 && (/won/i.test(answer) || numbersIn(answer).includes(score)),
  },
  tried("sell 4"),
];

/** An enemy that swerves may find its target in the end, so its first move is looked at. */
function demandSettingOff(context: CheckContext<TowerDefense>): void {
  const game = smallGame();
  const label = { called: STORY.join("\n"), member: "HomingMovement.move" };
  const { sprites } = context.run(
    label,
    (code, data, seconds) => new code.Engine(data, code.myParts()).execute(seconds),
    game,
    2 * STEP,
  );
  for (const [index, { from, to }] of FLYERS.entries()) {
    const enemy = sprites.find(({ prototypeId }) => prototypeId === `enemy${index + 1}`);
    const heading = enemy && angleTo(from, enemy);
    demand(isSameAngle(heading, angleTo(from, to), MOST_DEGREES_ASTRAY), () => ({
      ...label,
      expected: `an enemy that sets off from ${pointText(from)} towards its target, ${pointText(to)}`,
      got: enemy ? "one that sets off in quite another direction" : "one that is gone at once",
      isConsequence: true,
    }));
  }
}

export function demandPlayable(context: CheckContext<TowerDefense>): void {
  const makers = Object.keys(NAMES) as PartMaker[];
  // Asking the makers first makes this wait for any that is not started.
  for (const maker of makers) spellingsOf(context, maker);
  const table = tableOf(context);
  const lacking = makers
    .map((maker) => NAMES[maker])
    .filter((names) => !table.some((part) => isNamedAs(part, names)));
  demand(lacking.length === 0, () => ({
    expected: "a table with all five parts, named as in the handout",
    got: `no such ${listed(lacking.map(({ type }) => type))}, so the game cannot be loaded`,
    isConsequence: true,
  }));
  demandSettingOff(context);
  const called = (count: number): string =>
    [...STORY, ...TURNS.slice(0, count).map(({ line }) => `player.command(${asCode(line)})`)].join(
      "\n",
    );
  const member = "TextPlayer.command";
  const outcomes = context.run(
    { called: called(TURNS.length), member },
    (code, game, lines) => {
      const engine = new code.Engine(game, code.myParts());
      const player = new code.TextPlayer(engine);
      return lines.map((line) => ({
        answer: String(player.command(line)),
        scene: engine.execute(0),
        status: engine.getStatus(),
      }));
    },
    smallGame(),
    TURNS.map(({ line }) => line),
  );
  outcomes.forEach(({ answer, scene, status }, index) =>
    demand(TURNS[index].holds(scene, status, answer), () => ({
      called: called(index + 1),
      member,
      expected: TURNS[index].expected,
      got: `${status}, with ${scene.lives} lives, ${scene.resources} coins and a score of ${scene.score}; the answer was ${asCode(answer)}`,
      mistakes: [
        {
          when: true,
          hint: "This game uses all five of your parts, so the cause may lie in an earlier step.",
        },
      ],
      isConsequence: true,
    })),
  );
}
