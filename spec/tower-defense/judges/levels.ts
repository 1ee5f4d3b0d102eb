// The small game that a text player is tried on.
import { rule, sketchGame, use } from "bullseye-kit/tower-defense";
import type { Game, Prototype, Use } from "bullseye-kit/tower-defense";

export interface Terms {
  lives?: number;
  coins?: number;
  price?: number;
  /** From 1 to 3. Each has other towers on sale. */
  levels?: number;
  /** After how long each level is won. Without it, the first goes on for ever. */
  levelSeconds?: number;
}

export const PRICES = { archer: 45, fort: 9900, IceGun: 60, cannon: 75, Laser: 130 };

const ON_SALE: (keyof typeof PRICES)[][] = [
  ["archer", "fort", "IceGun"],
  ["archer", "cannon", "Laser"],
  ["fort", "cannon"],
];

/** Two enemies stand still, and a third gets through after two seconds. No two figures of the status are alike. */
export function gameOn(terms: Terms): Game {
  const { lives = 7, coins = 320, price = PRICES.archer, levels = 1, levelSeconds } = terms;
  const after = (seconds: number): Use => use("TemporalCondition", { MarkedTime: seconds });
  const game = sketchGame({
    lives,
    resources: coins,
    tower: { secondsBetweenShots: 0.3 },
    enemies: [
      { at: { x: 700, y: 780 } },
      { at: { x: 760, y: 780 } },
      {
        at: { x: 0, y: 700 },
        movement: use("PathMovement", { Speed: 100, Path: [{ x: 200, y: 700 }] }),
      },
    ],
    rules: [
      rule(after(0.2), use("AlterScoreAction", { Amount: 80 })),
      ...(levelSeconds ? [rule(after(levelSeconds), use("WinLevelAction"))] : []),
    ],
  });
  const tower = game.prototypes.find(({ id }) => id === "tower") as Prototype;
  const shops = ON_SALE.slice(0, levels);
  for (const id of new Set(shops.flat())) {
    const CreateCost = id === "archer" ? price : PRICES[id];
    game.prototypes.push({ ...tower, id, cost: use("BasicCost", { CreateCost, DestroyCost: 22 }) });
  }
  game.levels = shops.map((available, index) => ({
    ...game.levels[0],
    id: String(index + 1),
    available,
  }));
  game.sequence = game.levels.map(({ id }) => id);
  return game;
}
