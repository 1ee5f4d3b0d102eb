/**
 * @file SnakeGame.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * The rules of one game: time moves the snake, food scores, and a bite ends it.
 */

import { GRID_SIZE, PARTS_PER_CELL } from "bullseye-kit/snake";
import type { Cell, Direction, Scene, Status } from "bullseye-kit/snake";
import { randomFreeCell } from "./Food";
import type { Settings } from "./Settings";
import { isSameCell, Snake } from "./Snake";

const START: Cell = { x: GRID_SIZE / 2, y: GRID_SIZE / 2 };

/**
 * Sets up an ordinary game.
 * @param settings the player's choices
 * @returns a game with a snake of one cell in the middle, heading up
 */
export function newGame(settings: Settings): SnakeGame {
  const snake = new Snake([START], "up");
  return new SnakeGame(settings, snake, randomFreeCell(snake));
}

export class SnakeGame {
  private readonly settings: Settings;
  private readonly snake: Snake;
  private food: Cell | null;
  private score = 0;
  private foodsEaten = 0;
  private status: Status = "playing";
  /** How far the snake has come towards its next cell, in parts of a cell. */
  private progress = 0;

  /**
   * Starts a game from any position.
   * @param settings the player's choices
   * @param snake the snake to play with
   * @param food where the first food lies
   */
  public constructor(settings: Settings, snake: Snake, food: Cell | null) {
    this.settings = settings;
    this.snake = snake;
    this.food = food;
  }

  /**
   * Passes the player's wish on to the snake.
   * @param direction the way to go
   * @changes the snake's heading
   */
  public steer(direction: Direction): void {
    this.snake.steer(direction);
  }

  /**
   * Plays one cell: the snake moves, and then bites itself, eats, or does neither.
   * @changes the snake and the status, and after a meal the food and the score
   */
  public step(): void {
    if (this.status !== "playing") {
      return;
    }
    this.snake.move();
    const [head] = this.snake.getBody();
    if (this.snake.hasBittenItself()) {
      this.status = "lost";
    } else if (this.food !== null && isSameCell(head, this.food)) {
      this.eat();
    }
  }

  /**
   * Lets one tick pass. A fast snake takes several steps, so that it skips nothing.
   * @param beforeStep called before each step, so that a player can steer between cells
   * @changes the progress, and all that its steps change
   */
  public tick(beforeStep?: () => void): void {
    this.progress += this.settings.speedAfter(this.foodsEaten);
    while (this.progress >= PARTS_PER_CELL && this.status === "playing") {
      this.progress -= PARTS_PER_CELL;
      beforeStep?.();
      this.step();
    }
  }

  /**
   * Describes the game for whoever draws it.
   * @returns the game as it is now
   */
  public getScene(): Scene {
    return {
      body: this.snake.getBody(),
      food: this.food,
      score: this.score,
      foodsEaten: this.foodsEaten,
      speed: this.settings.speedAfter(this.foodsEaten) / PARTS_PER_CELL,
      status: this.status,
    };
  }

  /**
   * Scores the food and places the next. With no room for one, the player has won.
   * @changes the score, the count of foods, the snake's growth, the food and the status
   */
  private eat(): void {
    this.score += this.settings.foodValue(this.foodsEaten);
    this.foodsEaten++;
    this.snake.grow();
    this.food = randomFreeCell(this.snake);
    if (this.food === null) {
      this.status = "won";
    }
  }
}
