// The members that the handout asks for, with the given code beside them. The checks use nothing else.
import type * as Given from "bullseye-kit/snake";
import type { Cell, Direction, Playable, Scene } from "bullseye-kit/snake";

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
