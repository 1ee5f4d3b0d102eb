import { FIELD_SIZE } from "../game";
import type { Prototype } from "../game";
import { entryIntoBox } from "../geometry";
import type { ActionsProcessor, Outcome, TowerOffer } from "./scene";
import type { Stage } from "./live-level";

/** Towers keep this far from the middle of a path. */
export const PATH_HALF_WIDTH = 20;

/** How far a tower looks, or else how far its bullets fly. */
export function rangeOf({ rotation, attack }: Prototype, { game, workshop }: Stage): number {
  const bullet = game.prototypes.find(({ id }) => id === attack?.parameters.BulletPrototypeId);
  return (
    workshop.make("rotation", rotation)?.range ?? Number(bullet?.movement?.parameters.Distance ?? 0)
  );
}

export class Shop implements ActionsProcessor {
  /** @param openStage gives the level in play, or undefined once the game is over */
  public constructor(private readonly openStage: () => Stage | undefined) {}

  public static offersOn(stage: Stage): TowerOffer[] {
    return stage.game.prototypes
      .filter(({ id, archetype }) => archetype === "TOWER" && stage.level.available.includes(id))
      .map((prototype) => {
        const { id: prototypeId, image, width, height, cost } = prototype;
        return {
          prototypeId,
          image,
          width,
          height,
          price: stage.workshop.make("cost", cost)?.price ?? 0,
          range: rangeOf(prototype, stage),
        };
      });
  }

  public refusalToPlace(prototypeId: string, x: number, y: number): string | undefined {
    const stage = this.openStage();
    if (!stage) return "The game is over.";
    const offer = Shop.offersOn(stage).find((candidate) => candidate.prototypeId === prototypeId);
    if (!offer) return `There is no tower "${prototypeId}" on sale.`;
    if (offer.price > stage.resources)
      return `Too dear: it costs ${offer.price}, and you have ${stage.resources}.`;
    if (!(x >= 0 && x <= FIELD_SIZE && y >= 0 && y <= FIELD_SIZE)) return "That is off the field.";
    const isOnPath = stage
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
    const isOnSprite = stage.battlefield.sprites.some(
      (sprite) =>
        sprite.archetype !== "PROJECTILE" &&
        Math.abs(sprite.x - x) < (sprite.prototype.width + offer.width) / 2 &&
        Math.abs(sprite.y - y) < (sprite.prototype.height + offer.height) / 2,
    );
    return isOnSprite ? "That is on another sprite." : undefined;
  }

  public placeTower(prototypeId: string, x: number, y: number): Outcome {
    const reason = this.refusalToPlace(prototypeId, x, y);
    const stage = this.openStage();
    const tower = reason === undefined ? stage?.battlefield.add(prototypeId, { x, y }) : undefined;
    if (!stage || !tower) return { ok: false, reason: reason ?? "" };
    stage.resources -= tower.strategies.cost?.price ?? 0;
    return { ok: true, spriteId: tower.id };
  }

  public sellTower(spriteId: number): Outcome {
    const stage = this.openStage();
    if (!stage) return { ok: false, reason: "The game is over." };
    const tower = stage.battlefield.sprites.find(
      ({ id, archetype }) => id === spriteId && archetype === "TOWER",
    );
    if (!tower) return { ok: false, reason: `There is no tower number ${spriteId}.` };
    stage.battlefield.remove(tower);
    stage.resources += tower.strategies.cost?.value ?? 0;
    return { ok: true, spriteId };
  }
}
