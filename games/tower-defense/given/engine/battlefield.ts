import type { Point, Prototype, Slot } from "../game";
import { distanceBetween, entryIntoBox } from "../geometry";
import type { Sprite, World } from "../parts";
import { EnemyGrid } from "./enemy-grid";
import { LiveSprite } from "./live-sprite";
import type { PartFactory } from "./part-factory";

/** A bullet may itself shoot, so there must be an end somewhere. Past this, shots are dropped. */
const MAX_SPRITES = 50_000;

/** What each prototype has become in an edit, and in which slots it differs. */
export type PrototypeChanges = Map<Prototype, { prototype: Prototype; slots: Slot[] }>;

/** The sprites of one level, and what happens between them. */
export class Battlefield implements World {
  public sprites: LiveSprite[] = [];
  private grid = new EnemyGrid([]);
  private nextId = 1;

  public constructor(
    private prototypes: Prototype[],
    private readonly partFactory: PartFactory,
  ) {}

  public add(prototypeId: string, place: Point): LiveSprite | undefined {
    const prototype = this.prototypes.find(({ id }) => id === prototypeId);
    const sprite = prototype && new LiveSprite(this.nextId++, prototype, place, this.partFactory);
    if (sprite) this.sprites.push(sprite);
    return sprite;
  }

  public remove(sprite: LiveSprite): void {
    this.sprites = this.sprites.filter((other) => other !== sprite);
  }

  public enemiesNear(point: Point, range: number): Sprite[] {
    return this.grid
      .around(point.x, point.y, range)
      .filter((enemy) => enemy.healthShare !== 0 && distanceBetween(point, enemy) <= range);
  }

  public shoot(shooter: Sprite, prototypeId: string, angle: number): void {
    if (this.sprites.length >= MAX_SPRITES) return;
    const bullet = this.add(this.partFactory.presentId(prototypeId), shooter);
    if (bullet) Object.assign(bullet, { angle, shooter });
  }

  public arrive(sprite: Sprite): void {
    (sprite as LiveSprite).hasArrived = true;
  }

  /** @returns the enemies that were killed, and those that got through */
  public step(seconds: number): { killed: LiveSprite[]; escaped: LiveSprite[] } {
    const present = this.sprites.slice();
    const enemies: LiveSprite[] = [];
    const projectiles: LiveSprite[] = [];
    for (const sprite of present) {
      sprite.move(seconds, this);
      if (sprite.archetype === "ENEMY") enemies.push(sprite);
      if (sprite.archetype === "PROJECTILE") projectiles.push(sprite);
    }
    this.grid = new EnemyGrid(enemies);
    for (const projectile of projectiles) this.collide(projectile);
    const gone = enemies.filter(({ hasArrived, healthShare }) => hasArrived || healthShare === 0);
    const killed = gone.filter(({ healthShare }) => healthShare === 0);
    const escaped = gone.filter(({ healthShare }) => healthShare !== 0);
    for (const enemy of gone) enemy.isGone = true;
    for (const sprite of present) if (!sprite.isGone) sprite.act(seconds, this);
    this.sprites = this.sprites.filter(({ isGone }) => !isGone);
    return { killed, escaped };
  }

  /** Sprites whose prototypes are gone go too. @returns what the towers among them had cost */
  public revise(prototypes: Prototype[], changes: PrototypeChanges): number {
    this.prototypes = prototypes;
    let refund = 0;
    this.sprites = this.sprites.filter((sprite) => {
      const change = changes.get(sprite.prototype);
      if (change) sprite.become(change.prototype, change.slots);
      else if (sprite.archetype === "TOWER") refund += sprite.strategies.cost?.price ?? 0;
      return change;
    });
    return refund;
  }

  /** Looks along the whole of a projectile's move, as the enemy sees it, so that no speed can carry it through. */
  private collide(projectile: LiveSprite): void {
    const {
      beforeX,
      beforeY,
      x,
      y,
      prototype: { width, height },
    } = projectile;
    const radius = (Math.abs(x - beforeX) + Math.abs(y - beforeY) + width + height) / 2;
    let first: { enemy: LiveSprite; share: number } | undefined;
    for (const enemy of this.grid.around((x + beforeX) / 2, (y + beforeY) / 2, radius)) {
      const halfWidth = (width + enemy.prototype.width) / 2;
      const from = { x: beforeX - enemy.beforeX, y: beforeY - enemy.beforeY };
      const to = { x: x - enemy.x, y: y - enemy.y };
      // Most enemies are plainly to one side.
      if (
        Math.min(from.x, to.x) >= halfWidth ||
        Math.max(from.x, to.x) <= -halfWidth ||
        enemy === projectile.shooter ||
        enemy.healthShare === 0
      )
        continue;
      const share = entryIntoBox(from, to, halfWidth, (height + enemy.prototype.height) / 2);
      if (share !== undefined && (!first || share < first.share)) first = { enemy, share };
    }
    if (first) projectile.strategies.effect?.apply(first.enemy, this);
    projectile.isGone = first !== undefined || projectile.hasArrived;
  }
}
