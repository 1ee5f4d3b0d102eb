# Unusual ways to meet the handout. Each must keep every point, those for style too.

- name: cells of a class, tail first, and the neck found by looking
  files:
    Snake.ts: |-
      // File: Snake.ts
      // Author: Sample Student
      // Date: 2026-12-25
      // Purpose: A snake that keeps its cells tail first.

      import { GRID_SIZE, type Cell, type Direction } from "bullseye-kit/snake";

      class Spot {
        private readonly label = "spot";

        /** Makes the place in this column and row. */
        public constructor(private readonly column: number, private readonly row: number) {}

        /** Returns the place as a cell with a label. */
        public asCell(): Cell & { label: string } {
          return { x: this.column, y: this.row, label: this.label };
        }
      }

      /** Returns whether first and second are one place. */
      export function isSameCell(first: Cell, second: Cell): boolean {
        return first.x === second.x && first.y === second.y;
      }

      export class Snake {
        private readonly spots: Cell[];
        private isHungry = true;
        private isBitten = false;

        /** Makes a snake on the cells of body, with this heading. */
        public constructor(body: Cell[], private heading: Direction) {
          this.spots = body.map(({ x, y }) => new Spot(x, y).asCell()).reverse();
        }

        /** Returns the cells, head first. */
        public getBody(): Cell[] {
          return this.spots.toReversed();
        }

        /**
         * Turns to direction, unless the neck is there.
         * @changes the heading
         */
        public steer(direction: Direction): void {
          const neck = this.spots[this.spots.length - 2];
          if (!neck || !isSameCell(neck, this.ahead(direction))) this.heading = direction;
        }

        /**
         * Moves one cell, and notes a bite.
         * @changes the cells, the hunger and the bite
         */
        public move(): void {
          const head = this.ahead(this.heading);
          if (this.isHungry) this.spots.shift();
          this.isHungry = true;
          this.isBitten = this.occupies(head);
          this.spots.push(head);
        }

        /**
         * Keeps the tail at the next move.
         * @changes the hunger
         */
        public grow(): void {
          this.isHungry = false;
        }

        /** Returns whether the snake lies on cell. */
        public occupies(cell: Cell): boolean {
          for (const spot of this.spots) if (isSameCell(spot, cell)) return true;
          return false;
        }

        /** Returns whether the last move was a bite. */
        public hasBittenItself(): boolean {
          return this.isBitten;
        }

        /** Returns the cell beside the head in this direction. */
        private ahead(direction: Direction): Cell {
          const { x, y } = this.spots[this.spots.length - 1];
          const dx = Number(direction === "right") - Number(direction === "left");
          const dy = Number(direction === "down") - Number(direction === "up");
          return new Spot((x + dx) & (GRID_SIZE - 1), (y + dy) & (GRID_SIZE - 1)).asCell();
        }
      }
- name: wrapping by comparisons
  replace:
    "return (coordinate + GRID_SIZE) % GRID_SIZE;": |-
      if (coordinate < 0) {
          return GRID_SIZE - 1;
        }
        return coordinate === GRID_SIZE ? 0 : coordinate;
- name: getBody hands out the list itself
  replace:
    "return [...this.body];": "return this.body;"
- name: the constructor keeps the list that it is given
  replace:
    "this.body = [...body];": "this.body = body;"
- name: a new list at every move
  replace:
    "private readonly body": "private body"
    "this.body.pop();": "this.body = this.body.slice(0, -1);"
- name: a bite found by counting different cells
  replace:
    "const [head, ...rest] = this.body; return rest.some((part) => isSameCell(part, head));": "return new Set(this.body.map(({ x, y }) => `${x},${y}`)).size < this.body.length;"
- name: a search for bites that skips the cells which the head cannot reach
  replace:
    "const OPPOSITES": |-
      const FIRST_REACHABLE = 4;

      const OPPOSITES
    "const [head, ...rest] = this.body;": |-
      const [head] = this.body;
          const rest = this.body.slice(FIRST_REACHABLE);

- name: food by calling itself
  bodies:
    randomFreeCell: |2-
        if (snake.getBody().length >= GRID_SIZE * GRID_SIZE) {
          return null;
        }
        const cell = { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) };
        return snake.occupies(cell) ? randomFreeCell(snake) : cell;
- name: food by trying again in a loop
  bodies:
    randomFreeCell: |2-
        if (snake.getBody().length >= GRID_SIZE * GRID_SIZE) {
          return null;
        }
        let cell: Cell;
        do {
          cell = { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) };
        } while (snake.occupies(cell));
        return cell;
- name: food by a few tries, and then from a list
  replace:
    "const free: Cell[] = [];": |-
      for (let tries = 0; tries < GRID_SIZE; tries++) {
          const cell = { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) };
          if (!snake.occupies(cell)) {
            return cell;
          }
        }
        const free: Cell[] = [];
- name: food drawn in one pass, with a set of taken cells
  bodies:
    randomFreeCell: |2-
        const taken = new Set(snake.getBody().map(({ x, y }) => x * GRID_SIZE + y));
        const free = [...Array(GRID_SIZE * GRID_SIZE).keys()].filter((index) => !taken.has(index));
        let chosen: Cell | null = null;
        for (const [seen, index] of free.entries()) {
          if (Math.random() * (seen + 1) < 1) {
            chosen = { x: Math.floor(index / GRID_SIZE), y: index % GRID_SIZE };
          }
        }
        return chosen;
- name: food that searches the body itself
  replace:
    "!snake.occupies({ x, y })": "!body.some((part) => part.x === x && part.y === y)"
    "const free: Cell[] = [];": |-
      const body = snake.getBody();
        const free: Cell[] = [];
- name: food counted from the end of the list
  replace:
    "free[Math.floor(Math.random() * free.length)]": "free[free.length - 1 - Math.floor(Math.random() * free.length)]"

- name: input judged by Number, with one reason for all
  bodies:
    problemWith: |2-
        const value = Number(text);
        return Number.isInteger(value) && value >= LOWEST && value <= HIGHEST ? null : "Whole numbers from 1 to 100, please.";
- name: reasons in Japanese
  replace:
    '"Nothing was typed."': '"何か入力してください。"'
    '`"${answer}" is not a whole number.`': '"整数を入力してください。"'
    "`${answer} is not from ${LOWEST} to ${HIGHEST}.`": '"範囲外です。"'
- name: a reason for each end of the range
  replace:
    "`${answer} is not from ${LOWEST} to ${HIGHEST}.`": 'Number(answer) < LOWEST ? "Too low." : "Too high."'
- name: the points formula as the handout writes it
  replace:
    "(this.rate * this.speedAfter(foodNumber)) / PARTS_PER_HUNDREDTH": "this.rate * (this.startSpeed + foodNumber * this.rate / PARTS_PER_HUNDREDTH)"

- name: the steps of a tick counted first
  replace:
    'while (this.progress >= PARTS_PER_CELL && this.status === "playing") { this.progress -= PARTS_PER_CELL;': |-
      const steps = Math.floor(this.progress / PARTS_PER_CELL);
          this.progress %= PARTS_PER_CELL;
          for (let taken = 0; taken < steps; taken++) {
- name: a meal found by asking the snake
  replace:
    "isSameCell(head, this.food)": "this.snake.occupies(this.food)"
    "this.snake.move(); const [head] = this.snake.getBody();": "this.snake.move();"
    "import { isSameCell, Snake }": "import { Snake }"
- name: a win found by the snake's length
  replace:
    "if (this.food === null) {": "if (this.snake.getBody().length === GRID_SIZE * GRID_SIZE) {"
- name: a speed that is kept in a field
  replace:
    "private progress = 0;": |-
      private progress = 0;
        private speed: number;
    "this.food = food;": |-
      this.food = food;
          this.speed = settings.speedAfter(0);
    "this.progress += this.settings.speedAfter(this.foodsEaten);": "this.progress += this.speed;"
    "this.foodsEaten++;": |-
      this.foodsEaten++;
          this.speed = this.settings.speedAfter(this.foodsEaten);

- name: a cleared canvas with dark text
  replace:
    "ctx.fillRect(0, 0, this.fieldSize, this.fieldSize);": "ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);"
    "ctx.fillStyle = COLORS.strip; ctx.fillRect(0, this.fieldSize, this.fieldSize, STRIP_HEIGHT);": "// The strip stays bare."
    'text: "#f1f4fa"': 'text: "#111111"'
- name: a cleared canvas with light text
  replace:
    "ctx.fillRect(0, 0, this.fieldSize, this.fieldSize);": "ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);"
    "ctx.fillStyle = COLORS.strip; ctx.fillRect(0, this.fieldSize, this.fieldSize, STRIP_HEIGHT);": "// The page behind the strip is dark."
- name: a snake of one thick line, with a head
  replace:
    "scene.body.forEach((cell) => this.drawCell(ctx, cell, COLORS.body, ROUNDING.snake));": |-
      ctx.beginPath();
          scene.body.forEach(({ x, y }) => ctx.lineTo((x + 1 / 2) * this.cellSize, (y + 1 / 2) * this.cellSize));
          ctx.lineWidth = this.cellSize - 2;
          ctx.strokeStyle = COLORS.body;
          ctx.lineCap = "round";
          ctx.stroke();
    "const figures =": |-
      // The figures and any ending go on top.
          const figures =
- name: a sign for food
  replace:
    "this.drawCell(ctx, scene.food, COLORS.food, ROUNDING.food);": |-
      ctx.fillStyle = COLORS.food;
            ctx.font = `${this.cellSize}px serif`;
            ctx.textAlign = "center";
            ctx.textBaseline = "middle";
            ctx.fillText("●", (scene.food.x + 1 / 2) * this.cellSize, (scene.food.y + 1 / 2) * this.cellSize);
    "const figures =": |-
      // The figures and any ending go on top.
          const figures =
- name: outlined cells on a chequered field
  replace:
    "ctx.fillRect(0, 0, this.fieldSize, this.fieldSize);": |-
      ctx.fillRect(0, 0, this.fieldSize, this.fieldSize);
          // Every other cell is lighter.
          ctx.fillStyle = COLORS.strip;
          for (let y = 0; y < GRID_SIZE; y++) {
            for (let x = y % 2; x < GRID_SIZE; x += 2) {
              ctx.fillRect(x * this.cellSize, y * this.cellSize, this.cellSize, this.cellSize);
            }
          }
    "ctx.fillStyle = color;": |-
      ctx.strokeStyle = color;
          ctx.lineWidth = 2;
    "ctx.fill();": "ctx.stroke();"
- name: circles in the middles of the cells
  replace:
    "ctx.roundRect(cell.x * this.cellSize, cell.y * this.cellSize, this.cellSize - 1, this.cellSize - 1, rounding * this.cellSize,);": "ctx.arc((cell.x + 1 / 2) * this.cellSize, (cell.y + 1 / 2) * this.cellSize, (rounding + 1 / 2) * this.cellSize / 2, 0, 2 * Math.PI);"
- name: bare figures in the corner of the field
  replace:
    "`Score ${scene.score}   Length ${scene.body.length}   Speed ${scene.speed.toFixed(2)}   ${framesPerSecond} fps`": "`${scene.score} | ${scene.body.length} | ${scene.speed.toFixed(1)} | ${framesPerSecond}`"
    "this.drawText(ctx, figures, this.fieldSize + STRIP_HEIGHT / 2, TEXT_SIZES.figures);": |-
      ctx.fillStyle = COLORS.text;
          ctx.textAlign = "left";
          ctx.font = "12px monospace";
          ctx.fillText(figures, 2, this.cellSize);
- name: German, with its own marks in the numbers
  replace:
    "`Score ${scene.score}   Length ${scene.body.length}   Speed ${scene.speed.toFixed(2)}   ${framesPerSecond} fps`": '`Punkte ${String(scene.score).replace(/(\d)(\d{3})$/, "$1.$2")}  Länge ${scene.body.length}  Tempo ${scene.speed.toFixed(2).replace(".", ",")}  ${framesPerSecond} B/s`'
    '{ lost: "Game over", won: "You win!" }': '{ lost: "Verloren", won: "Gewonnen" }'
- name: labels after their figures, and cells for a second
  replace:
    "`Score ${scene.score}   Length ${scene.body.length}   Speed ${scene.speed.toFixed(2)}   ${framesPerSecond} fps`": "`${scene.score} points, ${scene.body.length} long, ${scene.speed * TICKS_PER_SECOND} cells/s, ${framesPerSecond} fps`"
    "GRID_SIZE, STRIP_HEIGHT }": "GRID_SIZE, STRIP_HEIGHT, TICKS_PER_SECOND }"
- name: all the labels first, and the speed in parts
  replace:
    "`Score ${scene.score}   Length ${scene.body.length}   Speed ${scene.speed.toFixed(2)}   ${framesPerSecond} fps`": "`score/length/speed/fps: ${scene.score}/${scene.body.length}/${scene.speed * PARTS_PER_CELL}/${framesPerSecond}`"
    "GRID_SIZE, STRIP_HEIGHT }": "GRID_SIZE, PARTS_PER_CELL, STRIP_HEIGHT }"
- name: a table of labels above their figures
  replace:
    "`Score ${scene.score}   Length ${scene.body.length}   Speed ${scene.speed.toFixed(2)}   ${framesPerSecond} fps`": "{ SCORE: scene.score, LENGTH: scene.body.length, SPEED: scene.speed, FPS: framesPerSecond }"
    "this.drawText(ctx, figures, this.fieldSize + STRIP_HEIGHT / 2, TEXT_SIZES.figures);": |-
      // Each label stands above its figure.
          ctx.fillStyle = COLORS.text;
          ctx.font = "12px sans-serif";
          ctx.textAlign = "left";
          Object.entries(figures).forEach(([label, figure], column, all) => {
            const x = 2 + column * this.fieldSize / all.length;
            ctx.fillText(label, x, this.fieldSize + this.cellSize);
            ctx.fillText(String(figure), x, this.fieldSize + 2 * this.cellSize);
          });
- name: a dark veil over the whole of an ended game
  replace:
    "this.drawText(ctx, ENDINGS[scene.status], this.fieldSize / 2, TEXT_SIZES.ending);": |-
      ctx.fillStyle = "rgba(0, 0, 0, 0.85)";
            ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
            this.drawText(ctx, ENDINGS[scene.status], this.fieldSize / 2, TEXT_SIZES.ending);
- name: endings that both say game over
  replace:
    '{ lost: "Game over", won: "You win!" }': '{ lost: "Game over: no win", won: "Game over: you won" }'
- name: a baseline that an ending leaves changed, to no harm
  replace:
    "this.drawText(ctx, figures, this.fieldSize + STRIP_HEIGHT / 2, TEXT_SIZES.figures);": |-
      ctx.fillStyle = COLORS.text;
          ctx.textAlign = "left";
          ctx.font = "14px sans-serif";
          ctx.fillText(figures, 2, this.fieldSize + STRIP_HEIGHT / 2);
- name: text with a drop shadow
  replace:
    "ctx.fillText(text, this.fieldSize / 2, y, this.fieldSize);": |-
      ctx.fillStyle = "black";
          ctx.fillText(text, this.fieldSize / 2 + 1, y + 1, this.fieldSize);
          ctx.fillStyle = COLORS.text;
          ctx.fillText(text, this.fieldSize / 2, y, this.fieldSize);
    "ctx.fillStyle = COLORS.text; ctx.font": "ctx.font"
- name: endings that each have a word of the other
  replace:
    '{ lost: "Game over", won: "You win!" }': '{ lost: "You lose: the tail wins", won: "You won every bit" }'
