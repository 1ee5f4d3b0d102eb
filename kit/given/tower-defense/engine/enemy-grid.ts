import type { LiveSprite } from "./live-sprite";

const CELL = 96;
const ROW = 2 ** 20;

/** Finds the enemies in a part of the field without looking at all the others. */
export class EnemyGrid {
  private readonly cells = new Map<number, LiveSprite[]>();
  /** How far any enemy reaches from its centre, its last move included. */
  private reach = 0;

  public constructor(private readonly enemies: LiveSprite[]) {
    for (const enemy of enemies) {
      const key = Math.floor(enemy.y / CELL) * ROW + Math.floor(enemy.x / CELL);
      (this.cells.get(key) ?? this.cells.set(key, []).get(key))?.push(enemy);
      const moved = Math.abs(enemy.x - enemy.before.x) + Math.abs(enemy.y - enemy.before.y);
      this.reach = Math.max(this.reach, Math.max(enemy.prototype.width, enemy.prototype.height) / 2 + moved);
    }
  }

  /** At least all the enemies that touch a square, in no particular order. */
  public around(x: number, y: number, halfSide: number): LiveSprite[] {
    const half = halfSide + this.reach;
    if (((2 * half) / CELL + 2) ** 2 > this.enemies.length) return this.enemies;
    const found: LiveSprite[] = [];
    for (let row = Math.floor((y - half) / CELL); row * CELL <= y + half; row++) {
      for (let column = Math.floor((x - half) / CELL); column * CELL <= x + half; column++) {
        for (const enemy of this.cells.get(row * ROW + column) ?? []) found.push(enemy);
      }
    }
    return found;
  }
}
