// The members that the handout asks for, with the given code beside them. The checks use nothing else.
import type * as Given from "bullseye-kit/snake";
import type { Cell, Direction, Playable, Scene } from "bullseye-kit/snake";
import parameters from "./parameters.json";

export interface Snake {
  getBody(): Cell[];
  move(): void;
  steer(direction: Direction): void;
  grow(): void;
  occupies(cell: Cell): boolean;
  hasBittenItself(): boolean;
}

export interface Settings {
  speedAfter(foodsEaten: number): number;
  foodValue(foodNumber: number): number;
}

export interface SnakeGame extends Playable {
  step(): void;
}

export interface SnakeView {
  draw(ctx: CanvasRenderingContext2D, scene: Scene, framesPerSecond: number): void;
}

export interface SnakeCode extends Pick<typeof Given, "Bot" | "playBot" | "PlaySession"> {
  Snake: new (body: Cell[], heading: Direction) => Snake;
  SnakeView: new (cellSize: number) => SnakeView;
  Settings: new (startSpeed: number, rate: number) => Settings;
  SnakeGame: new (settings: Settings, snake: Snake, food: Cell | null) => SnakeGame;
  randomFreeCell(snake: Snake): Cell | null;
  problemWith(text: string): string | null;
  newGame(settings: Settings): SnakeGame;
}

/** The highest S and R that a player may choose. */
export const MAX_CHOICE = parameters.maxChoice;
/** What every food is worth beyond its formula. */
export const FOOD_BONUS = parameters.foodBonus;
/** Where the snake of a new game is. */
export const FIRST_CELL: Cell = { x: parameters.start[0], y: parameters.start[1] };

/** This S or R, or the highest one if it is beyond that. */
export function atMost(choice: number): number {
  return Math.min(choice, MAX_CHOICE);
}
