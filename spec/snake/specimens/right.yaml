# Unusual ways to meet the handout. Each must keep every correctness point.

- name: cells of a class, tail first, and the neck found by looking
  files:
    Snake.ts: |
      import { GRID_SIZE, type Cell, type Direction } from "bullseye-kit/snake";
      class Spot { label = "spot"; constructor(readonly x: number, readonly y: number) {} }
      export const isSameCell = (first: Cell, second: Cell) => first.x === second.x && first.y === second.y;
      export class Snake {
        #spots: Spot[]; #hungry = true; #bitten = false;
        constructor(body: Cell[], private heading: Direction) { this.#spots = body.map(({ x, y }) => new Spot(x, y)).reverse(); }
        #ahead(direction: Direction) {
          let { x, y } = this.#spots.at(-1)!;
          switch (direction) { case "up": y--; break; case "down": y++; break; case "left": x--; break; default: x++; }
          return new Spot(x < 0 ? GRID_SIZE - 1 : x & 31, y & 31);
        }
        getBody() { return this.#spots.toReversed(); }
        steer(direction: Direction) { const neck = this.#spots.at(-2); if (!neck || !isSameCell(neck, this.#ahead(direction))) this.heading = direction; }
        move() { const head = this.#ahead(this.heading); if (this.#hungry) this.#spots.shift(); this.#hungry = true; this.#bitten = this.occupies(head); this.#spots.push(head); }
        grow() { this.#hungry = false; }
        occupies(cell: Cell) { for (const spot of this.#spots) if (isSameCell(spot, cell)) return true; return false; }
        hasBittenItself() { return this.#bitten; }
      }
- name: food by trying again
  bodies:
    randomFreeCell: |
      if (snake.getBody().length >= GRID_SIZE * GRID_SIZE) return null;
      const cell = { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) };
      return snake.occupies(cell) ? randomFreeCell(snake) : cell;
- name: food by shuffling, with a set of taken cells
  bodies:
    randomFreeCell: |
      const taken = new Set(snake.getBody().map(({ x, y }) => x * 32 + y));
      const free = [...Array(1024).keys()].filter((index) => !taken.has(index));
      let chosen: number | undefined;
      free.forEach((index, seen) => { if (Math.random() * (seen + 1) < 1) chosen = index; });
      return chosen === undefined ? null : { x: chosen >> 5, y: chosen & 31 };
- name: input judged by Number
  bodies: { problemWith: 'const value = Number(text); return Number.isInteger(value) && value >= 1 && value <= 100 ? null : "Whole numbers from 1 to 100, please.";' }
- name: the points formula as the handout writes it
  bodies: { Settings.foodValue: "return Math.floor(this.rate * (this.startSpeed + foodNumber * this.rate / 5));" }
- name: the steps of a tick counted first
  bodies:
    SnakeGame.tick: |
      const total = this.progress + this.settings.speedAfter(this.foodsEaten);
      this.progress = total % PARTS_PER_CELL;
      for (let left = Math.floor(total / PARTS_PER_CELL); left > 0; left--) { if (beforeStep) beforeStep(); this.step(); }
- name: a cleared canvas, a snake of one thick line, and a letter for food
  bodies:
    SnakeView.draw: |
      ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
      ctx.save(); ctx.scale(this.cellSize, this.cellSize); ctx.translate(0.5, 0.5);
      ctx.lineWidth = 0.8; ctx.lineCap = "round"; ctx.lineJoin = "round"; ctx.strokeStyle = "green"; ctx.beginPath();
      scene.body.forEach(({ x, y }) => ctx.lineTo(x, y)); ctx.stroke(); ctx.restore();
      ctx.fillStyle = "red"; ctx.font = `${this.cellSize}px serif`; ctx.textAlign = "center"; ctx.textBaseline = "middle";
      if (scene.food) ctx.fillText("●", (scene.food.x + 0.5) * this.cellSize, (scene.food.y + 0.5) * this.cellSize);
      ctx.textAlign = "left";
      [scene.score.toLocaleString(), scene.body.length, `${scene.speed * 60} cells/s`, framesPerSecond, scene.status]
        .forEach((figure, column) => ctx.fillText(String(figure), 5 + column * 6 * this.cellSize, this.fieldSize + 20));
- name: outlined cells on a chequered field, with the figures in the corner
  bodies:
    SnakeView.draw: |
      const side = this.cellSize;
      for (let y = 0; y < 36; y++) for (let x = 0; x < 32; x++) { ctx.fillStyle = (x + y) % 2 ? "#222" : "#333"; ctx.fillRect(x * side, y * side, side, side); }
      for (const [cell, color] of [...scene.body.map((part) => [part, "lime"] as const), [scene.food, "hotpink"] as const]) {
        ctx.strokeStyle = color;
        if (cell) ctx.strokeRect(cell.x * side + 1, cell.y * side + 1, side - 2, side - 2);
      }
      ctx.fillStyle = "white";
      ctx.fillText(`${scene.score} | ${scene.body.length} | ${scene.speed.toFixed(1)} | ${framesPerSecond} | ${scene.status}`, 4, 12);
