import { FIELD_SIZE } from "../game";
import type { Game, Prototype } from "../game";
import { entryIntoBox } from "../geometry";
import type { LiveLevel } from "./live-level";
import type { ActionsProcessor, Outcome, TowerOffer } from "./scene";

/** Towers keep this far from the middle of a path. */
export const PATH_HALF_WIDTH = 20;

/** How far a tower's bullets fly. */
export function reachOf({ attack }: Prototype, game: Game): number {
  const bullet = game.prototypes.find(({ id }) => id === attack?.parameters.BulletPrototypeId);
  return Number(bullet?.movement?.parameters.Distance ?? 0);
}

/** How far a tower looks, or else how far its bullets fly. */
function rangeOf(tower: Prototype, { game, partFactory }: LiveLevel): number {
  return partFactory.make("rotation", tower.rotation)?.range ?? reachOf(tower, game);
}

export class Shop implements ActionsProcessor {
  /** @param openStage gives the level in play, or undefined once the game is over */
  public constructor(private readonly openStage: () => LiveLevel | undefined) {}

  public static offersOn(liveLevel: LiveLevel): TowerOffer[] {
    return liveLevel.game.prototypes
      .filter(
        ({ id, archetype }) => archetype === "TOWER" && liveLevel.level.available.includes(id),
      )
      .map((prototype) => {
        const { id: prototypeId, image, width, height, cost } = prototype;
        return {
          prototypeId,
          image,
          width,
          height,
          price: liveLevel.partFactory.make("cost", cost)?.price ?? 0,
          range: rangeOf(prototype, liveLevel),
        };
      });
  }

  public refusalToPlace(prototypeId: string, x: number, y: number): string | undefined {
    const liveLevel = this.openStage();
    if (!liveLevel) return "The game is over.";
    const offer = Shop.offersOn(liveLevel).find(
      (candidate) => candidate.prototypeId === prototypeId,
    );
    if (!offer) return `There is no tower "${prototypeId}" on sale.`;
    if (offer.price > liveLevel.resources)
      return `Too dear: it costs ${offer.price}, and you have ${liveLevel.resources}.`;
    if (!(x >= 0 && x <= FIELD_SIZE && y >= 0 && y <= FIELD_SIZE)) return "That is off the field.";
    const isOnPath = liveLevel
      .paths()
      .map((path) => path.map((point) => ({ x: point.x - x, y: point.y - y })))
      .some((path) =>
        path
          .slice(1)
          .some(
            (to, index) =>
              entryIntoBox(
                path[index],
                to,
                offer.width / 2 + PATH_HALF_WIDTH,
                offer.height / 2 + PATH_HALF_WIDTH,
              ) !== undefined,
          ),
      );
    if (isOnPath) return "That is on a path.";
    const isOnSprite = liveLevel.battlefield.sprites.some(
      (sprite) =>
        sprite.archetype !== "PROJECTILE" &&
        Math.abs(sprite.x - x) < (sprite.prototype.width + offer.width) / 2 &&
        Math.abs(sprite.y - y) < (sprite.prototype.height + offer.height) / 2,
    );
    return isOnSprite ? "That is on another sprite." : undefined;
  }

  public placeTower(prototypeId: string, x: number, y: number): Outcome {
    const reason = this.refusalToPlace(prototypeId, x, y);
    const liveLevel = this.openStage();
    const tower =
      reason === undefined ? liveLevel?.battlefield.add(prototypeId, { x, y }) : undefined;
    if (!liveLevel || !tower) return { ok: false, reason: reason ?? "" };
    liveLevel.resources -= tower.strategies.cost?.price ?? 0;
    return { ok: true, spriteId: tower.id };
  }

  public sellTower(spriteId: number): Outcome {
    const liveLevel = this.openStage();
    if (!liveLevel) return { ok: false, reason: "The game is over." };
    const tower = liveLevel.battlefield.sprites.find(
      ({ id, archetype }) => id === spriteId && archetype === "TOWER",
    );
    if (!tower) return { ok: false, reason: `There is no tower number ${spriteId}.` };
    liveLevel.battlefield.remove(tower);
    liveLevel.resources += tower.strategies.cost?.value ?? 0;
    return { ok: true, spriteId };
  }
}
