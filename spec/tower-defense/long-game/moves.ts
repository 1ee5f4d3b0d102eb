// What happens in a long game with the student's five parts. Any of it can be left out, and the rest is still a game.
import { randomWhole, rounded } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import { rule, sketchGame, use } from "bullseye-kit/tower-defense";
import type { Game, Point, Prototype, Rule } from "bullseye-kit/tower-defense";
import { pointText } from "../judges/scenes";

type Slowing = { Factor: number; Duration: number };

export type Move =
  | { kind: "enemy"; seconds: number; from: Point; to: Point; speed: number }
  | { kind: "tower"; at: Point; range: number; slowing?: Slowing }
  | { kind: "coins"; seconds: number; amount: number }
  | { kind: "rule"; amount: number; percent: number };

export const SECONDS = 8;
const ENEMIES = 10;
const GIFTS = 7;

export function movesFrom(random: Random): Move[] {
  const whole = (low: number, high: number): number => randomWhole(random, low, high);
  const near = (x: number, y: number): Point => ({ x: x + whole(-30, 30), y: y + whole(-30, 30) });
  const slowing = (): Slowing => ({ Factor: whole(1, 7) / 10, Duration: whole(8, 20) / 10 });
  const towers: Move[] = [
    { kind: "tower", at: near(300, 330), range: whole(90, 130), slowing: slowing() },
    { kind: "tower", at: near(500, 330), range: whole(140, 180), slowing: slowing() },
    { kind: "tower", at: near(400, 500), range: whole(190, 230) },
  ];
  const enemies = Array.from({ length: ENEMIES }, (_, index): Move => {
    // Each crosses the middle of the field. Some go exactly across or down, where one difference is 0.
    const [side, other] = [whole(200, 600), whole(200, 600)];
    const end = index % 3 === 0 ? side : other;
    const [start, finish] = index % 4 < 2 ? [130, 670] : [670, 130];
    const [from, to] = [
      [start, side],
      [finish, end],
    ].map(([along, across]) => (index % 2 ? { x: along, y: across } : { x: across, y: along }));
    // They come in pairs, and so some have travelled equally far.
    const seconds = rounded(1.2 * Math.floor(index / 2));
    return { kind: "enemy", seconds, from, to, speed: 40 * whole(5, 10) };
  });
  const rules = [0, 1].map((): Move => {
    return { kind: "rule", amount: whole(300, 700), percent: whole(1, 12) };
  });
  const gifts = Array.from({ length: GIFTS }, (_, index): Move => {
    return { kind: "coins", seconds: index + 1, amount: whole(100, 500) };
  });
  return [...towers, ...rules, ...gifts, ...enemies];
}

function rulesFor(move: Move): Rule[] {
  if (move.kind === "tower") return [];
  if (move.kind === "rule")
    return [
      rule(
        use("SavingsCondition", { Amount: move.amount, Classification: "CONTINUOUS" }),
        use("InterestAction", { Percent: move.percent }),
        use("AlterResourcesAction", { Amount: -move.amount }),
      ),
    ];
  const action =
    move.kind === "enemy"
      ? use("SpawnWaveAction")
      : use("AlterResourcesAction", { Amount: move.amount });
  return [rule(use("TemporalCondition", { MarkedTime: move.seconds }), action)];
}

/** The game, and the towers to place before it starts. */
export function gameOf(moves: Move[]): { game: Game; towers: (Point & { id: string })[] } {
  const game = sketchGame({
    lives: 100,
    enemies: moves
      .filter((move) => move.kind === "enemy")
      .map(({ from, to, speed }) => ({
        at: from,
        movement: use("HomingMovement", { Speed: speed, TargetX: to.x, TargetY: to.y }),
      })),
    tower: { effect: use("ChunkHealthEffect", { DamageValue: 4 }) },
  });
  const [level] = game.levels;
  // Its last rule keeps a sketch from being won.
  level.rules = [...moves.flatMap(rulesFor), ...level.rules.slice(-1)];
  const [tower, bullet] = game.prototypes.slice(-2) as Prototype[];
  const towers = moves
    .filter((move) => move.kind === "tower")
    .map(({ at, range, slowing }, index) => {
      const [id, shot] = [`tower${index + 1}`, `bullet${index + 1}`];
      game.prototypes.push(
        { ...bullet, id: shot, effect: slowing ? use("SlowEffect", slowing) : bullet.effect },
        {
          ...tower,
          id,
          rotation: use("FurthestRotation", { Range: range }),
          attack: use("ShootingAttack", { AttackRate: 0.45, BulletPrototypeId: shot }),
        },
      );
      return { ...at, id };
    });
  level.available = towers.map(({ id }) => id);
  return { game, towers };
}

export function lineOf(move: Move): string {
  switch (move.kind) {
    case "enemy":
      return `// after ${move.seconds} seconds, an enemy appears at ${pointText(move.from)} with HomingMovement: Speed ${move.speed}, TargetX ${move.to.x}, TargetY ${move.to.y}`;
    case "tower":
      return `// a tower at ${pointText(move.at)} has FurthestRotation: Range ${move.range}, and its shots ${move.slowing ? `have SlowEffect: Factor ${move.slowing.Factor}, Duration ${move.slowing.Duration}` : "do damage"}`;
    case "coins":
      return `// after ${move.seconds} seconds, the player gets ${move.amount} coins`;
    case "rule":
      return `// while SavingsCondition with Amount ${move.amount} is true, a rule has InterestAction with Percent ${move.percent}, and then takes ${move.amount} coins`;
  }
}
