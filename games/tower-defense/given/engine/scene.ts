// All that the outside sees of a game in play. It is plain data, and changing it changes nothing.
import type { Archetype, Point } from "../game";

export interface SpriteView extends Point {
  /** Its own number, for selling it. */
  id: number;
  prototypeId: string;
  archetype: Archetype;
  angle: number;
  image: string;
  width: number;
  height: number;
  /** From 0 to 1, if it can be damaged. */
  health?: number;
  isSlowed: boolean;
  /** For a tower: how far it reaches, and what selling it gives back. */
  range?: number;
  refund?: number;
}

export interface Scene {
  sprites: SpriteView[];
  lives: number;
  resources: number;
  score: number;
  /** Since the game began. */
  seconds: number;
  wavesStarted: number;
  waveCount: number;
}

export interface TowerOffer {
  prototypeId: string;
  price: number;
  image: string;
  width: number;
  height: number;
  range: number;
}

export type Outcome = { ok: true; spriteId: number } | { ok: false; reason: string };

/** What a player may do. */
export interface ActionsProcessor {
  placeTower(prototypeId: string, x: number, y: number): Outcome;
  sellTower(spriteId: number): Outcome;
  /** Why placing a tower there would be refused, or undefined if it would not. */
  refusalToPlace(prototypeId: string, x: number, y: number): string | undefined;
}
