// All that a strategy, a condition or an action needs to know. The engine knows them only by these interfaces.
import { choiceField } from "./fields";
import type { Field } from "./fields";
import type { Archetype, Point } from "./game";

/** Something that lasts for a while on a sprite, such as a freeze. */
export interface Affliction {
  /** The share of its speed that the sprite keeps just now. Of several afflictions, the lowest share counts. */
  speedShare?(): number;
  /** Lets time pass. @returns whether it goes on */
  update(seconds: number): boolean;
}

/** A thing on the field. Its place is its centre. */
export interface Sprite extends Readonly<Point> {
  readonly archetype: Archetype;
  /** In degrees, clockwise from the x axis. An attack fires this way. */
  angle: number;
  /** While this is true, its attack waits. */
  holdsFire: boolean;
  /** Where it first appeared. */
  readonly origin: Point;
  /** Its wave's path, if it has one. */
  readonly route: Point[] | undefined;
  /** The pixels that it has come since it appeared. */
  readonly travelled: number;
  /** What afflictions leave of its speed, from 0 to 1. Every movement multiplies by this. */
  readonly speedShare: number;
  /** @param distance what to add to `travelled`, where the way there was not a straight line */
  moveTo(point: Point, distance?: number): void;
  damage(amount: number): void;
  afflict(affliction: Affliction): void;
}

/** The field, as a strategy sees it. */
export interface World {
  /** The enemies whose centres are within a distance of a point, oldest first. */
  enemiesNear(point: Point, range: number): Sprite[];
  /** Makes a sprite of a prototype at the shooter's place. */
  shoot(shooter: Sprite, prototypeId: string, angle: number): void;
  /** Says that a sprite has come to the end of its way. An enemy then costs a life, and a projectile is spent. */
  arrive(sprite: Sprite): void;
}

export type Status = "playing" | "won" | "lost";

/** The state of play, as a condition sees it. */
export interface Situation {
  /** Since the level began, or for a rule of the whole game, since the game did. */
  readonly seconds: number;
  readonly lives: number;
  readonly resources: number;
  readonly score: number;
  readonly levelStatus: Status;
  /** Whether any wave is still to come, or under way. */
  readonly hasWavesLeft: boolean;
  count(archetype: Archetype): number;
}

/** What an action may do. */
export interface Controls extends Situation {
  alter(what: "lives" | "resources" | "score", amount: number): void;
  /** @returns the wave that it started, if one was left */
  startWave(): { readonly isOut: boolean } | undefined;
  endLevel(status: "won" | "lost"): void;
  advanceLevel(): void;
  endGame(status: "won" | "lost"): void;
}

export interface Movement {
  move(sprite: Sprite, seconds: number, world: World): void;
}

export interface Rotation {
  /** How far it looks for enemies, for the player to show. */
  readonly range?: number;
  turn(sprite: Sprite, seconds: number, world: World): void;
}

export interface Attack {
  attack(sprite: Sprite, seconds: number, world: World): void;
}

export interface Effect {
  /** Called when the projectile that has this effect meets an enemy. */
  apply(target: Sprite, world: World): void;
}

export interface Health {
  readonly points: number;
}

export interface Cost {
  readonly price: number;
  /** An enemy's bounty, and a tower's refund. */
  readonly value: number;
}

export interface Condition {
  holds(situation: Situation): boolean;
}

export interface Action {
  perform(controls: Controls): void;
}

export interface Behaviours {
  movement: Movement;
  rotation: Rotation;
  attack: Attack;
  effect: Effect;
  health: Health;
  cost: Cost;
  condition: Condition;
  action: Action;
}

export type Kind = keyof Behaviours;

/** What the reader and the forms need to know of a part. It is plain data. */
export interface PartDescription {
  kind: Kind;
  /** Its name in a game file. */
  type: string;
  /** One sentence, for the authoring page. */
  about: string;
  parameters: Record<string, Field>;
  /** For an action: what the engine may leave to a rule that has it. */
  role?: "starts waves" | "wins";
}

/** One line of the table. */
export interface Part extends PartDescription {
  /** Called once for each sprite or rule that uses it, so what it makes may keep state. */
  create(values: Record<string, unknown>): unknown;
}

export interface PartDefinition<PartKind extends Kind, Values> extends Omit<
  PartDescription,
  "kind" | "parameters"
> {
  parameters: { [Name in keyof Values]: Field<Values[Name]> };
  create(values: Values): Behaviours[PartKind];
}

/** Describes a strategy, a condition or an action, so that it can go in the table. */
export function definePart<PartKind extends Kind, Values>(
  kind: PartKind,
  definition: PartDefinition<PartKind, Values>,
): Part {
  const common: Record<string, Field> =
    kind === "condition"
      ? { Classification: choiceField(["ONETIME", "CONTINUOUS"], "ONETIME", true) }
      : {};
  return {
    ...definition,
    kind,
    parameters: { ...definition.parameters, ...common },
    create: (values) => definition.create(values as Values),
  };
}
