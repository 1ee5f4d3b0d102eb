/**
 * @file Snake.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * A snake on a grid whose edges wrap: it turns, moves, grows, and may bite itself.
 */

import { GRID_SIZE } from "bullseye-kit/snake";
import type { Cell, Direction } from "bullseye-kit/snake";

const OFFSETS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const OPPOSITES: Record<Direction, Direction> = {
  up: "down",
  down: "up",
  left: "right",
  right: "left",
};

export class Snake {
  private readonly body: Cell[];
  private heading: Direction;
  /** Turns are judged against this, not the heading, so that two quick ones cannot reverse the snake. */
  private lastMove: Direction;
  private cellsToGrow = 0;

  /**
   * Makes a snake.
   * @param body its cells, head first
   * @param heading the way that it has been going
   */
  public constructor(body: Cell[], heading: Direction) {
    this.body = [...body];
    this.heading = heading;
    this.lastMove = heading;
  }

  /**
   * Tells where the snake is.
   * @returns a copy of its cells, head first
   */
  public getBody(): Cell[] {
    return [...this.body];
  }

  /**
   * Chooses the way of the next move, unless that would be back into the neck.
   * @param direction the way to go
   * @changes the heading
   */
  public steer(direction: Direction): void {
    if (this.body.length === 1 || direction !== OPPOSITES[this.lastMove]) {
      this.heading = direction;
    }
  }

  /**
   * Moves one cell: a new head goes on, and the tail comes off unless the snake is growing.
   * @changes the body, the last move, and the growth that is still owed
   */
  public move(): void {
    const [head] = this.body;
    const offset = OFFSETS[this.heading];
    this.body.unshift({ x: wrap(head.x + offset.x), y: wrap(head.y + offset.y) });
    this.lastMove = this.heading;
    if (this.cellsToGrow > 0) {
      this.cellsToGrow--;
    } else {
      this.body.pop();
    }
  }

  /**
   * Makes the snake one cell longer at its next move.
   * @changes the growth that is still owed
   */
  public grow(): void {
    this.cellsToGrow++;
  }

  /**
   * Tells whether the snake lies on a cell.
   * @param cell the cell to look at
   * @returns true for its head too
   */
  public occupies(cell: Cell): boolean {
    return this.body.some((part) => isSameCell(part, cell));
  }

  /**
   * Tells whether the last move ended on the snake's own body.
   * @returns true if the head shares its cell with another part
   */
  public hasBittenItself(): boolean {
    const [head, ...rest] = this.body;
    return rest.some((part) => isSameCell(part, head));
  }
}

/**
 * Compares two cells by their places, since === would compare the objects.
 * @param first one cell
 * @param second the other
 * @returns true if they are the same place
 */
export function isSameCell(first: Cell, second: Cell): boolean {
  return first.x === second.x && first.y === second.y;
}

/**
 * Brings a coordinate back onto the grid from the opposite edge.
 * @param coordinate a column or row, at most one step outside
 * @returns the same place, from 0 to GRID_SIZE - 1
 */
function wrap(coordinate: number): number {
  return (coordinate + GRID_SIZE) % GRID_SIZE;
}
