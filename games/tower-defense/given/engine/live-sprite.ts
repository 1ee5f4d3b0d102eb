import { SLOTS } from "../game";
import type { Archetype, Point, Prototype, Slot, Wave } from "../game";
import { distanceBetween } from "../geometry";
import type { Affliction, Behaviours, Sprite, World } from "../parts";
import type { PartFactory } from "./part-factory";

/** A sprite has no behaviour of its own: it only passes time on to its strategies. */
export class LiveSprite implements Sprite {
  public archetype: Archetype;
  // A field that has only ever held numbers is changed in place, and leaves no garbage.
  public x = 0;
  public y = 0;
  public angle = 0;
  public holdsFire = false;
  public travelled = 0;
  /** Where it was before this step, so that a collision can be looked for along the way. */
  public beforeX = 0;
  public beforeY = 0;
  public origin: Point;
  public wave: Wave | undefined;
  public shooter: Sprite | undefined;
  public hasArrived = false;
  /** While this is above 0, arriving only takes it back to the start. */
  public sparedSeconds = 0;
  public isGone = false;
  public readonly strategies: { [Name in Slot]?: Behaviours[Name] } = {};
  private damageTaken = 0;
  private afflictions: Affliction[] = [];

  public constructor(
    public readonly id: number,
    public prototype: Prototype,
    { x, y }: Point,
    private readonly partFactory: PartFactory,
  ) {
    this.x = this.beforeX = x;
    this.y = this.beforeY = y;
    this.origin = { x, y };
    this.archetype = prototype.archetype;
    for (const slot of SLOTS) this.equip(slot);
  }

  public get route(): Point[] | undefined {
    return this.wave?.path.length ? this.wave.path : undefined;
  }

  public get speedShare(): number {
    return this.afflictions.reduce(
      (share, affliction) => Math.min(share, affliction.speedShare?.() ?? 1),
      1,
    );
  }

  /** From 0 to 1, or undefined for a sprite that cannot be damaged. */
  public get healthShare(): number | undefined {
    return (
      this.strategies.health && Math.max(0, 1 - this.damageTaken / this.strategies.health.points)
    );
  }

  public moveTo(point: Point, distance: number = distanceBetween(this, point)): void {
    this.travelled += distance;
    this.x = point.x;
    this.y = point.y;
  }

  public damage(amount: number): void {
    this.damageTaken += amount;
  }

  public afflict(affliction: Affliction): void {
    this.afflictions.push(affliction);
  }

  public move(seconds: number, world: World): void {
    const { angle } = this;
    this.beforeX = this.x;
    this.beforeY = this.y;
    this.strategies.movement?.move(this, seconds, world);
    if (this.sparedSeconds > 0) this.spare(seconds);
    // A movement faces the way it goes, unless a rotation has the say.
    if (this.strategies.rotation) this.angle = angle;
    if (this.afflictions.length > 0)
      this.afflictions = this.afflictions.filter((affliction) => affliction.update(seconds));
  }

  public act(seconds: number, world: World): void {
    this.strategies.rotation?.turn(this, seconds, world);
    this.strategies.attack?.attack(this, seconds, world);
  }

  /** Takes on an edited prototype. The strategies that did not change keep their state. */
  public become(prototype: Prototype, changed: Slot[]): void {
    this.prototype = prototype;
    this.archetype = prototype.archetype;
    for (const slot of changed) this.equip(slot);
    if (changed.includes("rotation")) this.holdsFire = false;
  }

  private spare(seconds: number): void {
    this.sparedSeconds -= seconds;
    if (!this.hasArrived) return;
    this.x = this.beforeX = this.origin.x;
    this.y = this.beforeY = this.origin.y;
    this.travelled = 0;
    this.hasArrived = false;
    this.equip("movement");
  }

  private equip<Name extends Slot>(slot: Name): void {
    this.strategies[slot] = this.partFactory.make(slot, this.prototype[slot]);
  }
}
