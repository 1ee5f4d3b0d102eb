// A small game with all five parts, played through the text player. It asks only what a player could not do without.
import { asCode, listed } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import { rule, sketchGame, use } from "bullseye-kit/tower-defense";
import type { Game, Point, Prototype, Scene } from "bullseye-kit/tower-defense";
import type { PartMaker, TowerDefense } from "../api";
import { numbersIn } from "./answers";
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

function flyer(
  at: Point,
  Speed: number,
  TargetX: number,
  TargetY: number,
): { at: Point; movement: ReturnType<typeof use> } {
  return { at, movement: use("HomingMovement", { Speed, TargetX, TargetY }) };
}

function smallGame(): Game {
  const game = sketchGame({
    lives: 5,
    enemies: [
      flyer({ x: 170, y: 230 }, 40, 700, 580),
      flyer({ x: 220, y: 240 }, 40, 680, 590),
      flyer({ x: 600, y: 60 }, 60, 680.5, 120),
    ],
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

const TURNS: Turn[] = [
  {
    line: "wait 1",
    expected: "enough coins for both towers, thanks to the interest",
    holds: ({ resources }) => resources >= 130,
  },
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
];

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
