import type { LiveSprite } from "./live-sprite";

const CELL = 96;
const NONE = -1;

/** For a few numbers, this is several times quicker than sorting them afterwards. */
function insertInOrder(numbers: number[], number: number): void {
  let place = numbers.length;
  for (; place > 0 && numbers[place - 1] > number; place--) numbers[place] = numbers[place - 1];
  numbers[place] = number;
}

/**
 * Finds the enemies in a part of the field without looking at all the others. The grid repeats across the field, like tiles.
 * Places are copied into flat lists, since fetching a sprite from memory costs more than all the arithmetic.
 */
export class EnemyGrid {
  /** How many cells a tile has each way: a power of two. */
  private readonly side: number;
  /** Each cell holds the index of one enemy, and that enemy the index of the next. */
  private readonly first: Int32Array;
  private readonly next: Int32Array;
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  /** How far any enemy reaches from its centre, its last move included. */
  private reach = 0;

  public constructor(private readonly enemies: LiveSprite[]) {
    this.side = 2 ** Math.ceil(Math.log2(enemies.length + 1) / 2);
    this.first = new Int32Array(this.side * this.side).fill(NONE);
    this.next = new Int32Array(enemies.length);
    this.xs = new Float64Array(enemies.length);
    this.ys = new Float64Array(enemies.length);
    // Backwards, so that each cell lists its enemies oldest first.
    for (let index = enemies.length - 1; index >= 0; index--) {
      const { x, y, beforeX, beforeY, prototype } = enemies[index];
      const cell = this.cellAt(Math.floor(x / CELL), Math.floor(y / CELL));
      this.next[index] = this.first[cell];
      this.first[cell] = index;
      this.xs[index] = x;
      this.ys[index] = y;
      this.reach = Math.max(
        this.reach,
        Math.max(prototype.width, prototype.height) / 2 +
          Math.abs(x - beforeX) +
          Math.abs(y - beforeY),
      );
    }
  }

  /** At least all the enemies that touch a circle, oldest first. */
  public around(x: number, y: number, radius: number): LiveSprite[] {
    const far = radius + this.reach * Math.SQRT2;
    if (!((2 * far) / CELL + 2 < this.side && Math.abs(x) + Math.abs(y) < 2 ** 31))
      return this.enemies;
    const found: number[] = [];
    for (let row = Math.floor((y - far) / CELL); row * CELL <= y + far; row++) {
      for (let column = Math.floor((x - far) / CELL); column * CELL <= x + far; column++) {
        for (
          let index = this.first[this.cellAt(column, row)];
          index !== NONE;
          index = this.next[index]
        ) {
          const across = this.xs[index] - x;
          const down = this.ys[index] - y;
          if (across * across + down * down <= far * far) insertInOrder(found, index);
        }
      }
    }
    return found.map((index) => this.enemies[index]);
  }

  private cellAt(column: number, row: number): number {
    return (row & (this.side - 1)) * this.side + (column & (this.side - 1));
  }
}
