// The words that every part of Snake shares.

/** The grid is this many cells across, and as many down. */
export const GRID_SIZE = 32;
export const TICKS_PER_SECOND = 60;
/** Speeds are whole numbers of these parts of a cell for each tick, so that adding them up never drifts. */
export const PARTS_PER_CELL = 500;
/** The canvas has a strip of this height below the grid, in pixels. */
export const STRIP_HEIGHT = 40;

/** (0, 0) is the top left cell; y grows downward. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export type Direction = "up" | "down" | "left" | "right";

export type Status = "playing" | "lost" | "won";

/** All that there is to see of a game at one moment. */
export interface Scene {
  /** The head comes first. */
  body: Cell[];
  /** Null once the grid is full. */
  food: Cell | null;
  score: number;
  foodsEaten: number;
  /** In cells for each tick. */
  speed: number;
  status: Status;
}

/** What a shell or a bot needs of a game. */
export interface Playable {
  steer(direction: Direction): void;
  tick(beforeStep?: () => void): void;
  getScene(): Scene;
}
