// A simple player. It buys towers in a fixed order as soon as it can pay, and puts each where it sees most enemies. It never sells.
import type { Engine } from "./engine/engine";
import type { Scene, TowerOffer } from "./engine/scene";
import { FIELD_SIZE } from "./game";
import type { Point } from "./game";
import { angleTo, distanceBetween, pointFrom } from "./geometry";
import type { Move } from "./plan";

const CELL = 40;
const MOST_TOWERS = 40;
const MOST_TACTICS = 24;
const LEAST_RANGE = 80;

export interface Tactic {
  /** Ids of towers, bought round and round. */
  order: string[];
  /** How much less a place is worth for each tower that sees it already. */
  spread: number;
}

type Place = Point & { weight: number };

/** Where enemies go: along the paths, and wherever earlier plays saw them. */
export class Traffic {
  public spritesSeen = 0;
  private readonly cells = new Map<number, Place>();

  public constructor(paths: Point[][]) {
    for (const path of paths)
      path.slice(1).forEach((to, index) => {
        const from = path[index];
        const length = Math.min(distanceBetween(from, to), 10 * FIELD_SIZE);
        for (let along = 0; along < length; along += CELL / 2)
          this.add(pointFrom(from, angleTo(from, to), along));
      });
  }

  public watch({ sprites }: Scene): void {
    this.spritesSeen += sprites.length;
    for (const sprite of sprites) if (sprite.archetype === "ENEMY") this.add(sprite);
  }

  /** A busy place counts for more, but far from in proportion, since every enemy passes the start. */
  public places(): Place[] {
    return [...this.cells.values()].map((place) => ({
      ...place,
      weight: Math.log(2 + place.weight),
    }));
  }

  private add({ x, y }: Point): void {
    if (!(x >= 0 && x <= FIELD_SIZE && y >= 0 && y <= FIELD_SIZE)) return;
    const cell = Math.floor(x / CELL) * FIELD_SIZE + Math.floor(y / CELL);
    const place = this.cells.get(cell) ?? { x, y, weight: 0 };
    place.weight++;
    this.cells.set(cell, place);
  }
}

/** Each tower alone, all in turn, and mostly one with a little of another; first close together, then spread out. */
export function tacticsFor(offers: TowerOffer[]): Tactic[] {
  const ids = offers.toSorted((a, b) => a.price - b.price).map(({ prototypeId }) => prototypeId);
  const mixes = ids.flatMap((most) =>
    ids.filter((id) => id !== most).map((other) => [most, most, other]),
  );
  const orders = [...(ids.length > 1 ? [ids] : []), ...ids.map((id) => [id]), ...mixes];
  return [0, 0.3].flatMap((spread) =>
    orders.slice(0, MOST_TACTICS / 2).map((order) => ({ order, spread })),
  );
}

export class Bot {
  private built = 0;
  private readonly offers: TowerOffer[];

  public constructor(
    private readonly engine: Engine,
    private readonly tactic: Tactic,
    private readonly places: Place[],
  ) {
    this.offers = engine.getTowersOnSale();
  }

  /** @returns the moves that it has made */
  public build({ resources, seconds }: Scene): Move[] {
    const { order } = this.tactic;
    const moves: Move[] = [];
    for (let coins = resources; this.built < MOST_TOWERS;) {
      const offer = this.offers.find(
        ({ prototypeId }) => prototypeId === order[this.built % order.length],
      );
      if (!offer || offer.price > coins) break;
      this.built++;
      const spot = this.place(offer);
      if (!spot) continue;
      coins -= offer.price;
      moves.push({ at: seconds, place: offer.prototypeId, ...spot });
    }
    return moves;
  }

  private place(offer: TowerOffer): Point | undefined {
    const range = Math.max(LEAST_RANGE, offer.range);
    const shop = this.engine.getActionsProcessor();
    const spots: (Point & { worth: number })[] = [];
    for (let x = CELL / 2; x < FIELD_SIZE; x += CELL)
      for (let y = CELL / 2; y < FIELD_SIZE; y += CELL)
        spots.push({ x, y, worth: this.worthOf(x, y, range) });
    const best = spots
      .sort((a, b) => b.worth - a.worth)
      .find(({ x, y }) => shop.placeTower(offer.prototypeId, x, y).ok);
    if (!best) return undefined;
    for (const place of this.places)
      if (distanceBetween(best, place) <= range) place.weight *= 1 - this.tactic.spread;
    return { x: best.x, y: best.y };
  }

  /** A near enemy is easier to hit. */
  private worthOf(x: number, y: number, range: number): number {
    let worth = 0;
    for (const place of this.places) {
      const farness = ((place.x - x) ** 2 + (place.y - y) ** 2) / range ** 2;
      if (farness <= 1) worth += place.weight * (1 - farness / 2);
    }
    return worth;
  }
}
