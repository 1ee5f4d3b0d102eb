# Mistakes that learners make. docs/assignments.md explains the fields.

- name: up and down swapped
  replace: { "up: { x: 0, y: -1 }": "up: { x: 0, y: +1 }", "down: { x: 0, y: 1 }": "down: { x: 0, y: -1 }" }
  steps: [moving]
  says: Row 0 is the top
- name: no wrapping
  replace: { "(coordinate + GRID_SIZE) % GRID_SIZE": "coordinate" }
  steps: [moving, playing]
  says: already off the grid
- name: a remainder of a negative number
  replace: { "(coordinate + GRID_SIZE) % GRID_SIZE": "coordinate % GRID_SIZE" }
  steps: [moving]
  says: -1 % 32 is -1
- name: a snake that can reverse
  bodies: { Snake.steer: "this.heading = direction;" }
  steps: [moving]
  says: back into the neck
- name: a snake of one cell that cannot reverse
  replace: { "this.body.length === 1 || ": "" }
  steps: [moving]
  says: has no neck
- name: two quick turns reverse the snake
  replace: { "OPPOSITES[this.lastMove]": "OPPOSITES[this.heading]" }
  steps: [moving]
  says: against the last move
- name: the last move is never updated
  replace: { "this.lastMove = this.heading;": "" }
  steps: [moving]
  says: up to date

- name: cells drawn as pixels
  replace: { "cell.x * this.cellSize, cell.y * this.cellSize": "cell.x, cell.y" }
  steps: [view]
  says: counted in cells
- name: x and y swapped in the drawing
  replace: { "cell.x * this.cellSize, cell.y * this.cellSize": "cell.y * this.cellSize, cell.x * this.cellSize" }
  steps: [view]
  says: changed places
- name: the tail is not drawn
  replace: { "scene.body.forEach": "scene.body.slice(0, -1).forEach" }
  steps: [view]
  says: from the first to the last
- name: no background
  replace: { "ctx.fillRect(0, 0, this.fieldSize, this.fieldSize);": "" }
  steps: [view]
  says: Paint stays
- name: no frame rate
  replace: { "   ${framesPerSecond} fps": "" }
  steps: [view]
  says: text with the frame rate
- name: an ending that is off the canvas
  replace: { "ENDINGS[scene.status], this.fieldSize / 2": "ENDINGS[scene.status], this.fieldSize * 2" }
  steps: [view]
  says: other words
- name: one ending for both
  replace: { 'won: "You win!"': 'won: "Game over"' }
  steps: [view]
  says: other words

- name: growing at once
  bodies: { Snake.grow: "this.body.push(this.body[this.body.length - 1]);" }
  steps: [growing]
  says: only remembers the meal
- name: growing for ever
  replace: { "this.cellsToGrow--;": "" }
  steps: [growing]
  says: forget the meal
- name: cells compared as objects
  bodies: { Snake.occupies: "return this.body.includes(cell);" }
  steps: [growing]
  says: very same object
- name: the head bites itself
  bodies: { Snake.hasBittenItself: "return this.occupies(this.body[0]);" }
  steps: [growing]
  says: always on its own cell
- name: the tail that is leaving bites
  replace:
    "private cellsToGrow = 0;": "private cellsToGrow = 0; private bitten = false;"
    "this.lastMove = this.heading;": "this.lastMove = this.heading; this.bitten = this.body.slice(1).some((part) => isSameCell(part, this.body[0]));"
    "return rest.some((part) => isSameCell(part, head));": "return this.bitten;"
  steps: [growing]
  says: after the tail has come off

- name: food off the grid
  replace: { "x < GRID_SIZE": "x <= GRID_SIZE" }
  steps: [food, playing]
  says: from 0 to 31
- name: food on the body
  bodies: { randomFreeCell: "return snake.getBody().length === 1024 ? null : { x: Math.floor(Math.random() * 32), y: Math.floor(Math.random() * 32) };" }
  steps: [food]
  says: Ask the snake
- name: food never in the last row
  replace: { "y < GRID_SIZE": "y < GRID_SIZE - 1" }
  steps: [food]
  says: first and last rows
- name: food that slides to the next free cell
  bodies:
    randomFreeCell: |
      const first = Math.floor(Math.random() * 1024);
      for (let step = 0; step < 1024; step++) {
        const cell = { x: (first + step) % 32, y: Math.floor((first + step) % 1024 / 32) };
        if (!snake.occupies(cell)) return cell;
      }
      return null;
  steps: [food]
  says: Sliding on
- name: hanging on a full grid
  bodies:
    randomFreeCell: |
      for (;;) {
        const cell = { x: Math.floor(Math.random() * 32), y: Math.floor(Math.random() * 32) };
        if (!snake.occupies(cell)) return cell;
      }
  steps: [food, playing]
  says: did not finish

- name: parseInt
  replace: { "!/^-?\\d+$/.test(answer)": "Number.isNaN(parseInt(answer))" }
  steps: [settings]
  says: parseInt stops
- name: spaces refused
  replace: { "text.trim()": "text" }
  steps: [settings]
  says: trim()
- name: 100 refused
  replace: { "> HIGHEST": ">= HIGHEST" }
  steps: [settings]
  says: both allowed
- name: foods counted from one
  replace: { "this.speedAfter(foodNumber)": "this.speedAfter(foodNumber + 1)" }
  steps: [settings]
  says: first food is number 0
- name: points that drift
  bodies: { Settings.foodValue: "return Math.floor(100 * this.rate * (this.startSpeed / 100 + foodNumber * this.rate / 500));" }
  steps: [settings]
  says: divide last
- name: points fitted to the visible cases
  replace: { "return Math.floor((this.rate": "return foodNumber > 15 ? 0 : Math.floor((this.rate" }
  steps: [settings]
  says: not for other inputs

- name: one step a tick at most
  replace: { "while (this.progress": "if (this.progress" }
  steps: [playing]
  says: several steps
- name: food and bites looked for once a tick
  replace: { "      this.step();": "if (this.progress >= PARTS_PER_CELL) { this.snake.move(); } else { this.step(); }" }
  steps: [playing]
  says: after every cell
- name: leftover progress thrown away
  replace: { "this.progress -= PARTS_PER_CELL": "this.progress = 0" }
  steps: [playing]
  says: carried to the next tick
- name: progress in fractions that drift
  replace:
    "this.progress += this.settings.speedAfter(this.foodsEaten);": "this.progress += this.settings.speedAfter(this.foodsEaten) / 500;"
    "this.progress >= PARTS_PER_CELL": "this.progress >= 1"
    "this.progress -= PARTS_PER_CELL": "this.progress -= 1"
  steps: [playing]
  says: adding fractions drifts
- name: a speed that never grows
  replace: { "this.progress += this.settings.speedAfter(this.foodsEaten)": "this.progress += this.settings.speedAfter(0)" }
  steps: [playing]
  says: at every tick
- name: the food counted before it is scored
  replace: { "foodValue(this.foodsEaten)": "foodValue(this.foodsEaten + 1)" }
  steps: [playing]
  says: Score it before you count it
- name: a dead snake moves on
  replace: { "if (this.status !== \"playing\") {\n      return;\n    }": "" }
  steps: [playing]
  says: a step does nothing
- name: no win
  replace: { 'this.status = "won";': "" }
  steps: [playing]
  says: the game is won
- name: progress that is never spent
  replace: { "this.progress -= PARTS_PER_CELL;": "" }
  steps: [playing]
  says: SnakeGame.tick did not finish
  deduction: does-not-run
- name: a strip that is never cleared
  replace: { "ctx.fillRect(0, this.fieldSize, this.fieldSize, STRIP_HEIGHT);": "" }
  steps: [view]
  says: the strip included
