// What passes between the player's loop and its visualization.
import type { Point, TowerOffer } from "../../given";

export interface Commands {
  refusalToPlace(prototypeId: string, point: Point): string | undefined;
  place(prototypeId: string, point: Point): void;
  sell(spriteId: number): void;
  togglePause(): void;
  setSpeed(speed: number): void;
  leave(): void;
  restart(): void;
  /** Absent in a game that is only watched. */
  edit?(): void;
}

/** All that stays the same until the level changes, or is edited. */
export interface LevelView {
  title: string;
  id: string;
  background: string;
  paths: Point[][];
  offers: TowerOffer[];
}

export interface Manner {
  /** Who plays, if the user only watches. */
  watched?: string;
  /** Whether one level is played without the others. */
  isAlone: boolean;
}
