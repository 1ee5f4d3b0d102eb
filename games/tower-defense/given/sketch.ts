// Small games written in code, for trying a part in a lesson or a check.
import type { Game, Point, Prototype, Rule, Use, Wave } from "./game";

export function use(type: string, parameters: Use["parameters"] = {}): Use {
  return { type, parameters };
}

export function rule(condition: Use, ...actions: Use[]): Rule {
  return { id: "", condition, actions: actions.map((action) => ({ action })) };
}

export interface Sketch {
  /** Each appears at the start, at its own place. */
  enemies?: { at: Point; movement?: Use; health?: number }[];
  /** On sale as "tower". It fires once a second, or as `secondsBetweenShots` says. */
  tower?: { rotation?: Use; effect?: Use; price?: number; secondsBetweenShots?: number };
  rules?: Rule[];
  lives?: number;
  resources?: number;
}

/** A game of one level, which never ends by itself unless it is lost. */
export function sketchGame({
  enemies = [],
  tower = {},
  rules = [],
  lives = 10,
  resources = 100,
}: Sketch): Game {
  const { rotation, effect, price = 0, secondsBetweenShots = 1 } = tower;
  const prototypes: Prototype[] = [
    ...enemies.map(({ movement, health = 10 }, index): Prototype => ({
      id: `enemy${index + 1}`,
      archetype: "ENEMY",
      image: "art:beetle",
      width: 40,
      height: 40,
      movement,
      health: use("Health", { HealthValue: health }),
    })),
    {
      id: "tower",
      archetype: "TOWER",
      image: "art:archer",
      width: 50,
      height: 50,
      rotation,
      attack: use("ShootingAttack", {
        AttackRate: secondsBetweenShots,
        BulletPrototypeId: "bullet",
      }),
      cost: use("BasicCost", { CreateCost: price, DestroyCost: Math.floor(price / 2) }),
    },
    {
      id: "bullet",
      archetype: "PROJECTILE",
      image: "art:ball",
      width: 12,
      height: 12,
      effect,
      movement: use("DirectedDistanceMovement", { Speed: 900, Distance: 400 }),
    },
  ];
  const waves = enemies.map(({ at }, index): Wave => ({
    queue: [`enemy${index + 1}`],
    interval: 1,
    x: at.x,
    y: at.y,
    path: [],
  }));
  const opening = rule(
    use("TemporalCondition", { MarkedTime: 0 }),
    ...waves.map(() => use("SpawnWaveAction")),
  );
  const distantWin = rule(use("TemporalCondition", { MarkedTime: 1e6 }), use("WinLevelAction"));
  const level = {
    id: "1",
    lives,
    resources,
    available: ["tower"],
    background: "art:meadow",
    sound: "",
    waves,
    rules: [opening, ...rules, distantWin],
  };
  return { title: "Sketch", sound: "", sequence: ["1"], prototypes, levels: [level], rules: [] };
}
