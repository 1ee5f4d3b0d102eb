import { SLOTS } from "../game";
import type { Archetype, Point, Prototype, Slot, Wave } from "../game";
import { distanceBetween } from "../geometry";
import type { Affliction, Behaviours, Sprite, World } from "../parts";
import type { Workshop } from "./workshop";

/** A sprite has no behaviour of its own: it only passes time on to its strategies. */
export class LiveSprite implements Sprite {
  public x: number;
  public y: number;
  public angle = 0;
  public holdsFire = false;
  public travelled = 0;
  /** Where it was before this step, so that a collision can be looked for along the way. */
  public before: Point;
  public origin: Point;
  public wave: Wave | undefined;
  public shooter: Sprite | undefined;
  public hasArrived = false;
  public isGone = false;
  public readonly strategies: { [Name in Slot]?: Behaviours[Name] } = {};
  private damageTaken = 0;
  private afflictions: Affliction[] = [];

  public constructor(public readonly id: number, public prototype: Prototype, { x, y }: Point, private readonly workshop: Workshop) {
    [this.x, this.y] = [x, y];
    this.origin = this.before = { x, y };
    for (const slot of SLOTS) Object.assign(this.strategies, { [slot]: workshop.make(slot, prototype[slot]) });
  }

  public get archetype(): Archetype {
    return this.prototype.archetype;
  }

  public get route(): Point[] | undefined {
    return this.wave?.path.length ? this.wave.path : undefined;
  }

  public get speedShare(): number {
    return this.afflictions.reduce((share, affliction) => Math.min(share, affliction.speedShare?.() ?? 1), 1);
  }

  /** From 0 to 1, or undefined for a sprite that cannot be damaged. */
  public get healthShare(): number | undefined {
    return this.strategies.health && Math.max(0, 1 - this.damageTaken / this.strategies.health.points);
  }

  public moveTo(point: Point, distance: number = distanceBetween(this, point)): void {
    this.travelled += distance;
    [this.x, this.y] = [point.x, point.y];
  }

  public damage(amount: number): void {
    this.damageTaken += amount;
  }

  public afflict(affliction: Affliction): void {
    this.afflictions.push(affliction);
  }

  public move(seconds: number, world: World): void {
    const { angle } = this;
    this.before = { x: this.x, y: this.y };
    this.strategies.movement?.move(this, seconds, world);
    // A movement faces the way it goes, unless a rotation has the say.
    if (this.strategies.rotation) this.angle = angle;
    if (this.afflictions.length > 0) this.afflictions = this.afflictions.filter((affliction) => affliction.update(seconds));
  }

  public act(seconds: number, world: World): void {
    this.strategies.rotation?.turn(this, seconds, world);
    this.strategies.attack?.attack(this, seconds, world);
  }

  /** Takes on an edited prototype. Strategies that did not change keep their state. */
  public become(prototype: Prototype): void {
    for (const slot of SLOTS.filter((name) => JSON.stringify(prototype[name]) !== JSON.stringify(this.prototype[name]))) {
      Object.assign(this.strategies, { [slot]: this.workshop.make(slot, prototype[slot]) });
      if (slot === "rotation") this.holdsFire = false;
    }
    this.prototype = prototype;
  }
}
