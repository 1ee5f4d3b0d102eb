/**
 * @file Snake.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { GRID_SIZE } from "bullseye-kit/snake";
import type { Cell, Direction } from "bullseye-kit/snake";

export class Snake {
  private body: Cell[];
  // TODO: add the other fields that a snake needs.

  public constructor(body: Cell[], heading: Direction) {
    // TODO (step "moving"): keep a copy of the cells, and the heading.
    throw new Error("Not started: Snake's constructor");
  }

  /**
   * Tells where the snake is.
   * @returns a copy of its cells, head first
   */
  public getBody(): Cell[] {
    return [...this.body];
  }

  public move(): void {
    // TODO (step "moving"): go one cell forward, wrapping at the edges.
    throw new Error("Not started: move");
  }

  public steer(direction: Direction): void {
    // TODO (step "moving"): choose the way of the next move, but never back into the neck.
    throw new Error("Not started: steer");
  }

  public grow(): void {
    // TODO (step "growing"): make the next move leave the tail where it is.
    throw new Error("Not started: grow");
  }

  public occupies(cell: Cell): boolean {
    // TODO (step "growing"): tell whether any part of the snake is on this cell.
    throw new Error("Not started: occupies");
  }

  public hasBittenItself(): boolean {
    // TODO (step "growing"): tell whether the head is on another part of the snake.
    throw new Error("Not started: hasBittenItself");
  }
}
