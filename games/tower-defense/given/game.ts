// A game as plain data: what a game file holds, once it is read.

/** The field is this many pixels across, and as many down. */
export const FIELD_SIZE = 800;

export const ARCHETYPES = ["TOWER", "ENEMY", "PROJECTILE", "OBSTACLE", "UNCLASSIFIED"] as const;
export type Archetype = (typeof ARCHETYPES)[number];

export interface Point {
  x: number;
  y: number;
}

/** An editor gives keys, so that a running game can tell which thing is which after an edit. */
export interface Keyed {
  key?: string;
}

/** One use of a strategy, condition or action: its type, and values for its parameters. */
export interface Use {
  type: string;
  parameters: Record<string, unknown>;
}

export const SLOTS = ["movement", "attack", "rotation", "effect", "health", "cost"] as const;
export type Slot = (typeof SLOTS)[number];

/** The pattern from which sprites are made. A slot that is left out holds no strategy. */
export interface Prototype extends Keyed, Partial<Record<Slot, Use>> {
  id: string;
  archetype: Archetype;
  image: string;
  width: number;
  height: number;
}

export interface Wave extends Keyed, Point {
  /** Ids of prototypes, in the order in which they appear. */
  queue: string[];
  interval: number;
  /** If it has any points, it replaces each prototype's own path. */
  path: Point[];
}

export interface Rule extends Keyed {
  id: string;
  condition: Use;
  actions: (Keyed & { action: Use })[];
}

export interface Level extends Keyed {
  id: string;
  lives: number;
  resources: number;
  available: string[];
  background: string;
  sound: string;
  rules: Rule[];
  waves: Wave[];
}

export interface Game {
  title: string;
  sound: string;
  /** Ids of levels, in the order of play. */
  sequence: string[];
  prototypes: Prototype[];
  levels: Level[];
  rules: Rule[];
}

/** The game with one level and no other. */
export function levelAlone(game: Game, id: string): Game {
  return { ...game, sequence: [id], levels: game.levels.filter((level) => level.id === id) };
}
