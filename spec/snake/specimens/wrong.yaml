# Mistakes that learners make. docs/verify.md explains the fields.
# A game that cannot be played costs 24 points or more, and a slip in a rare case 5 at most.

- name: up and down swapped
  replace:
    "up: { x: 0, y: -1 }": "up: { x: 0, y: +1 }"
    "down: { x: 0, y: 1 }": "down: { x: 0, y: -1 }"
  steps: [moving, playing]
  hints: ["Row 0 is the top"]
  costs: [24, 24]
- name: left goes right
  replace:
    "left: { x: -1, y: 0 }": "left: { x: 1, y: 0 }"
  steps: [moving, playing]
  hints: ["Some headings work"]
  costs: [24, 24]
- name: the new head goes on the back
  replace:
    "this.body.unshift(": "this.body.push("
  steps: [moving, playing]
  hints: ["has not moved"]
  costs: [24, 24]
- name: the tail never comes off
  replace:
    "this.body.pop();": ""
  steps: [moving, playing]
  hints: ["What must come off"]
  costs: [24, 24]
- name: no wrapping
  replace:
    "(coordinate + GRID_SIZE) % GRID_SIZE": "coordinate"
  steps: [moving, playing]
  hints: ["already off the grid"]
  costs: [24, 24]
- name: a remainder of a negative number
  replace:
    "(coordinate + GRID_SIZE) % GRID_SIZE": "coordinate % GRID_SIZE"
  steps: [moving, playing]
  hints: ["-1 % 32 is -1"]
  costs: [24, 24]
- name: wrapping one cell late
  replace:
    "(coordinate + GRID_SIZE) % GRID_SIZE": "coordinate < 0 ? GRID_SIZE - 1 : coordinate > GRID_SIZE ? 0 : coordinate"
  steps: [moving]
  hints: ["already off the grid"]
  costs: [1, 5]
- name: stopping at the edge
  replace:
    "(coordinate + GRID_SIZE) % GRID_SIZE": "Math.max(0, Math.min(GRID_SIZE - 1, coordinate))"
  steps: [moving, playing]
  hints: ["stops at the edge"]
  costs: [24, 24]
- name: steering that moves
  replace:
    "this.heading = direction;": "this.heading = direction; this.move();"
  steps: [moving, playing]
  hints: ["only remembers the direction"]
  costs: [24, 24]
- name: a snake that can reverse
  bodies:
    Snake.steer: "this.heading = direction;"
  steps: [moving]
  hints: ["back into the neck"]
  costs: [1, 5]
- name: a snake of one cell that cannot reverse
  replace:
    "this.body.length === 1 || ": ""
  steps: [moving]
  hints: ["has no neck"]
  costs: [1, 5]
- name: a snake of two cells that can reverse
  replace:
    "this.body.length === 1": "this.body.length <= 2"
  steps: [moving]
  hints: ["two cells has a neck"]
  costs: [1, 5]
- name: a neck that is not found across the edge
  replace:
    "direction !== OPPOSITES[this.lastMove]": "!isSameCell(this.body[1], { x: this.body[0].x + OFFSETS[direction].x, y: this.body[0].y + OFFSETS[direction].y })"
  steps: [moving]
  hints: ["far side of the grid"]
  costs: [1, 5]
- name: two quick turns reverse the snake
  replace:
    "OPPOSITES[this.lastMove]": "OPPOSITES[this.heading]"
  steps: [moving]
  hints: ["against the last move"]
  costs: [1, 5]
- name: only the first turn in a cell counts
  replace:
    "direction !== OPPOSITES[this.lastMove]": "(this.heading === this.lastMove && direction !== OPPOSITES[this.lastMove])"
  steps: [moving]
  hints: ["takes the place of the first"]
  costs: [1, 5]
- name: the last move is never updated
  replace:
    "this.lastMove = this.heading;": ""
  steps: [moving, playing]
  hints: ["up to date"]
  costs: [24, 24]

- name: cells drawn as pixels
  replace:
    "cell.x * this.cellSize, cell.y * this.cellSize": "cell.x, cell.y"
  steps: [view, playing]
  hints: ["counted in cells"]
  costs: [24, 24]
- name: x and y swapped in the drawing
  replace:
    "cell.x * this.cellSize, cell.y * this.cellSize": "cell.y * this.cellSize, cell.x * this.cellSize"
  steps: [view, playing]
  hints: ["changed places"]
  costs: [24, 24]
- name: a cell size that is always 16
  replace:
    "this.cellSize = cellSize;": "this.cellSize = 16;"
  steps: [view]
  hints: ["another scale"]
- name: circles centred on the corners of the cells
  replace:
    "ctx.roundRect(cell.x * this.cellSize, cell.y * this.cellSize, this.cellSize - 1, this.cellSize - 1, rounding * this.cellSize,);": "ctx.arc(cell.x * this.cellSize, cell.y * this.cellSize, this.cellSize / 2, 0, 2 * Math.PI);"
  steps: [view]
  hints: ["centred on the corner"]
  costs: [1, 5]
- name: cells counted from one
  replace:
    "cell.x * this.cellSize, cell.y * this.cellSize": "(cell.x - 1) * this.cellSize, (cell.y - 1) * this.cellSize"
  steps: [view]
  hints: ["lies beside its cells"]
  costs: [1, 5]
- name: the tail is not drawn
  replace:
    "scene.body.forEach": "scene.body.slice(0, -1).forEach"
  steps: [view]
  hints: ["from the first to the last"]
  costs: [1, 5]
- name: a line that a snake of one cell does not have
  replace:
    "scene.body.forEach((cell) => this.drawCell(ctx, cell, COLORS.body, ROUNDING.snake));": 'ctx.beginPath(); scene.body.forEach(({ x, y }) => ctx.lineTo((x + 0.5) * this.cellSize, (y + 0.5) * this.cellSize)); ctx.lineWidth = this.cellSize; ctx.strokeStyle = COLORS.body; ctx.lineCap = "square"; ctx.stroke();'
    "this.drawCell(ctx, scene.body[0], COLORS.head, ROUNDING.snake);": ""
  steps: [view, playing]
  hints: ["only a head"]
  costs: [24, 24]
- name: no beginPath
  replace:
    "ctx.beginPath();": ""
  steps: [view, playing]
  hints: ["with beginPath"]
  costs: [24, 24]
- name: shapes that are never filled
  replace:
    "ctx.fill();": ""
  steps: [view, playing]
  hints: ["never filled"]
  costs: [24, 24]
- name: the field is painted after the snake
  replace:
    "const figures =": "ctx.fillStyle = COLORS.field; ctx.fillRect(0, 0, this.fieldSize, this.fieldSize); const figures ="
  steps: [view, playing]
  hints: ["painted over"]
  costs: [24, 24]
- name: cells in the colour of the background
  replace:
    "ctx.fillStyle = color;": "ctx.fillStyle = COLORS.field;"
  steps: [view, playing]
  hints: ["colour of what lies behind"]
  costs: [24, 24]
- name: no food is drawn
  replace:
    "this.drawCell(ctx, scene.food, COLORS.food, ROUNDING.food);": ""
  steps: [view, playing]
  hints: ["when the food does"]
  costs: [24, 24]
- name: a round head over the body's colour, and food just like it
  bodies:
    SnakeView.drawCell: |-
      const radius = this.cellSize / 2;
      ctx.fillStyle = color === COLORS.food ? COLORS.head : color;
      ctx.beginPath();
      ctx.arc(cell.x * this.cellSize + radius, cell.y * this.cellSize + radius, radius, 0, 2 * Math.PI);
      ctx.fill();
  steps: [view]
  hints: ["no part of the snake has"]
- name: food in the colour of the head
  replace:
    "this.drawCell(ctx, scene.food, COLORS.food, ROUNDING.food);": "this.drawCell(ctx, scene.food, COLORS.head, ROUNDING.snake);"
  steps: [view]
  hints: ["no part of the snake has"]
  costs: [1, 5]
- name: food in the corner when there is none
  replace:
    "if (scene.food !== null) {": "{"
    "ctx, scene.food,": "ctx, scene.food ?? { x: 0, y: 0 },"
  steps: [view]
  hints: ["nothing to draw"]
  costs: [1, 5]
- name: no background
  replace:
    "ctx.fillRect(0, 0, this.fieldSize, this.fieldSize);": ""
  steps: [view, playing]
  hints: ["Paint stays"]
  costs: [24, 24]
- name: a strip that is never cleared
  replace:
    "ctx.fillRect(0, this.fieldSize, this.fieldSize, STRIP_HEIGHT);": ""
  steps: [view]
  hints: ["the strip below it is not"]
  costs: [1, 5]
- name: no frame rate
  replace:
    "   ${framesPerSecond} fps": ""
  steps: [view]
  hints: ["four figures"]
  costs: [1, 5]
- name: the foods eaten shown as the length
  replace:
    "${scene.body.length}": "${scene.foodsEaten + 1}"
  steps: [view]
  hints: ["number of cells in the body"]
  costs: [1, 5]
- name: a speed that is rounded to whole cells
  replace:
    "toFixed(2)": "toFixed(0)"
  steps: [view]
  hints: ["says nothing"]
  costs: [1, 5]
- name: figures in a 30 px font
  replace:
    "this.drawText(ctx, figures, this.fieldSize + STRIP_HEIGHT / 2, TEXT_SIZES.figures);": 'ctx.fillStyle = COLORS.text; ctx.font = "30px sans-serif"; ctx.textAlign = "left"; ctx.fillText(figures, 5, this.fieldSize + 30);'
  steps: [view]
  hints: ["Part of the text is outside"]
  costs: [1, 5]
- name: figures in the colour of the strip
  replace:
    'text: "#f1f4fa"': 'text: "#1f3155"'
  steps: [view]
  hints: ["colour of what lies behind"]
  costs: [1, 5]
- name: figures on top of one another
  replace:
    "this.drawText(ctx, figures, this.fieldSize + STRIP_HEIGHT / 2, TEXT_SIZES.figures);": 'figures.split("   ").forEach((figure) => this.drawText(ctx, figure, this.fieldSize + 20, 1));'
  steps: [view]
  hints: ["same place"]
  costs: [1, 5]
- name: textAlign left on center by an ending
  replace:
    "this.drawText(ctx, figures, this.fieldSize + STRIP_HEIGHT / 2, TEXT_SIZES.figures);": 'ctx.fillStyle = COLORS.text; ctx.font = "14px sans-serif"; ctx.fillText(figures, 5, this.fieldSize + 25);'
  steps: [view]
  hints: ["keeps settings"]
  costs: [1, 5]
- name: globalAlpha left low by an ending
  replace:
    "this.drawText(ctx, ENDINGS[scene.status], this.fieldSize / 2, TEXT_SIZES.ending);": "ctx.globalAlpha = 0.7; this.drawText(ctx, ENDINGS[scene.status], this.fieldSize / 2, TEXT_SIZES.ending);"
  steps: [view]
  hints: ["keeps settings"]
  costs: [1, 5]
- name: the labels of score and length swapped
  replace:
    "Score ${scene.score}   Length": "Length ${scene.score}   Score"
  steps: [view]
  hints: ["another label's figure"]
  costs: [1, 5]
- name: a table with two labels swapped
  replace:
    "`Score ${scene.score}   Length ${scene.body.length}   Speed ${scene.speed.toFixed(2)}   ${framesPerSecond} fps`": "{ SCORE: scene.body.length, LENGTH: scene.score, SPEED: scene.speed, FPS: framesPerSecond }"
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
  steps: [view]
  hints: ["another label's figure"]
  costs: [1, 5]
- name: an ending that is off the canvas
  replace:
    "ENDINGS[scene.status], this.fieldSize / 2": "ENDINGS[scene.status], this.fieldSize * 2"
  steps: [view]
  hints: ["outside the canvas"]
  costs: [1, 5]
- name: one ending for both
  replace:
    'won: "You win!"': 'won: "GAME OVER!"'
  steps: [view]
  hints: ["read the same words"]
  costs: [1, 5]
- name: the endings swapped
  replace:
    '{ lost: "Game over", won: "You win!" }': '{ lost: "You win!", won: "Game over" }'
  steps: [view]
  hints: ["the other ending"]
  costs: [1, 5]
- name: no words for a win
  replace:
    'if (scene.status !== "playing") {': 'if (scene.status === "lost") {'
  steps: [view]
  hints: ["words of its own"]
  costs: [1, 5]
- name: an ending in place of the game
  replace:
    "this.drawText(ctx, ENDINGS[scene.status], this.fieldSize / 2, TEXT_SIZES.ending);": "ctx.fillStyle = COLORS.field; ctx.fillRect(0, 0, this.fieldSize, this.fieldSize); this.drawText(ctx, ENDINGS[scene.status], this.fieldSize / 2, TEXT_SIZES.ending);"
  steps: [view]
  hints: ["on top of the game"]
  costs: [1, 5]

- name: growing at once
  bodies:
    Snake.grow: "this.body.push(this.body[this.body.length - 1]);"
  steps: [growing]
  hints: ["only remembers the meal"]
  costs: [1, 5]
- name: growing for ever
  replace:
    "this.cellsToGrow--;": ""
  steps: [growing, playing]
  hints: ["forget the meal"]
  costs: [24, 24]
- name: never growing
  replace:
    "this.cellsToGrow++;": ""
  steps: [growing, playing]
  hints: ["leave a note"]
  costs: [24, 24]
- name: cells compared as objects
  bodies:
    Snake.occupies: "return this.body.includes(cell);"
  steps: [growing]
  hints: ["very same object"]
  costs: [1, 5]
- name: occupies looks only at the head
  bodies:
    Snake.occupies: "for (const part of this.body) { return isSameCell(part, cell); } return false;"
  steps: [growing]
  hints: ["every cell"]
  costs: [1, 5]
- name: occupies takes a row or a column for a match
  bodies:
    Snake.occupies: "return this.body.some(({ x, y }) => x === cell.x || y === cell.y);"
  steps: [growing]
  hints: ["both x and y"]
  costs: [1, 5]
- name: the head bites itself, so the snake dies on its first step
  bodies:
    Snake.hasBittenItself: "return this.occupies(this.body[0]);"
  steps: [growing, playing]
  hints: ["always on its own cell"]
  costs: [24, 24]
- name: a bite compared as objects
  replace:
    "rest.some((part) => isSameCell(part, head))": "rest.includes(head)"
  steps: [growing, playing]
  hints: ["very same object"]
  costs: [24, 24]
- name: the last cell cannot be bitten
  replace:
    "return rest.some": "return rest.slice(0, -1).some"
  steps: [growing]
  hints: ["reach the last cell"]
  costs: [1, 5]
- name: the tail that is leaving bites
  replace:
    "private cellsToGrow = 0;": "private cellsToGrow = 0; private bitten = false;"
    "this.lastMove = this.heading;": "this.lastMove = this.heading; this.bitten = this.body.slice(1).some((part) => isSameCell(part, this.body[0]));"
    "return rest.some((part) => isSameCell(part, head));": "return this.bitten;"
  steps: [growing]
  hints: ["after the tail has come off"]
  costs: [1, 5]

- name: food off the grid
  replace:
    "x < GRID_SIZE": "x <= GRID_SIZE"
  steps: [food]
  hints: ["outside the grid"]
  costs: [1, 5]
- name: an index that is rounded up past the list
  replace:
    "Math.floor(Math.random()": "Math.round(Math.random()"
  steps: [food]
  hints: ["outside a list"]
  costs: [1, 5]
- name: an index that is rounded to the nearest
  replace:
    "free[Math.floor(Math.random() * free.length)]": "free[Math.round(Math.random() * (free.length - 1))]"
  steps: [food]
  hints: ["half a share"]
  costs: [1, 5]
- name: food on the body
  bodies:
    randomFreeCell: |-
      if (snake.getBody().length === 1024) return null;
      return { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) };
  steps: [food]
  hints: ["Ask the snake"]
  costs: [1, 5]
- name: food that misses the last row
  replace:
    "y < GRID_SIZE": "y < GRID_SIZE - 1"
  steps: [food]
  hints: ["first and last rows"]
  costs: [1, 5]
- name: food that never falls on the last free cell
  replace:
    "* free.length": "* (free.length - 1)"
  steps: [food]
  hints: ["never chosen"]
  costs: [1, 5]
- name: food on the diagonal
  bodies:
    randomFreeCell: |-
      if (snake.getBody().length === 1024) return null;
      const place = Math.floor(Math.random() * GRID_SIZE);
      const cell = { x: place, y: place };
      return snake.occupies(cell) ? randomFreeCell(snake) : cell;
  steps: [food]
  hints: ["number of their own"]
  costs: [1, 5]
- name: giving up after a thousand tries
  bodies:
    randomFreeCell: |-
      for (let tries = 0; tries < 1000; tries++) {
        const cell = { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) };
        if (!snake.occupies(cell)) return cell;
      }
      return null;
  steps: [food]
  hints: ["Giving up"]
  costs: [1, 5]
- name: food that slides to the next free cell
  bodies:
    randomFreeCell: |-
      const first = Math.floor(Math.random() * 1024);
      for (let step = 0; step < 1024; step++) {
        const cell = { x: (first + step) % 32, y: Math.floor((first + step) % 1024 / 32) };
        if (!snake.occupies(cell)) return cell;
      }
      return null;
  steps: [food]
  hints: ["Sliding on"]
  costs: [1, 5]
- name: undefined on a full grid
  replace:
    "free.length === 0 ? null : ": ""
  steps: [food]
  hints: ["is not null"]
  costs: [1, 5]
- name: hanging on a full grid
  bodies:
    randomFreeCell: |-
      for (;;) {
        const cell = { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) };
        if (!snake.occupies(cell)) return cell;
      }
  steps: [food]
  hints: ["never ends"]
  costs: [1, 5]
- name: a search for food that never ends
  replace:
    "x < GRID_SIZE; x++": "x < GRID_SIZE; y++"
    "free.push({ x, y });": "free[0] = { x, y };"
  steps: [food, playing]
  hints: ["never ends"]
  deduction: does-not-run

- name: parseInt
  replace:
    '!/^-?\d+$/.test(answer)': "Number.isNaN(parseInt(answer))"
  steps: [settings]
  hints: ["parseInt and parseFloat stop"]
  costs: [1, 5]
- name: words get through
  replace:
    '!/^-?\d+$/.test(answer)': 'answer.includes(".")'
  steps: [settings]
  hints: ["NaN"]
  costs: [1, 5]
- name: fractions get through
  replace:
    '!/^-?\d+$/.test(answer)': "Number.isNaN(Number(answer))"
  steps: [settings]
  hints: ["not whole"]
  costs: [1, 5]
- name: and for or in the range
  replace:
    "< LOWEST ||": "< LOWEST &&"
  steps: [settings]
  hints: ["at both ends"]
  costs: [1, 5]
- name: spaces refused
  replace:
    "text.trim()": "text"
  steps: [settings]
  hints: ["trim()"]
  costs: [1, 5]
- name: 100 refused
  replace:
    "> HIGHEST": ">= HIGHEST"
  steps: [settings]
  hints: ["both allowed"]
  costs: [1, 5]
- name: a refusal without a reason
  replace:
    '`"${answer}" is not a whole number.`': '"Error"'
  steps: [settings]
  hints: ["Tell them in words"]
  costs: [1, 5]
- name: the reasons for the two ends swapped
  replace:
    "`${answer} is not from ${LOWEST} to ${HIGHEST}.`": 'Number(answer) < LOWEST ? "Too high." : "Too low."'
  steps: [settings]
  hints: ["other end"]
  costs: [1, 5]
- name: a speed in cells
  replace:
    "return PARTS_PER_HUNDREDTH * this.startSpeed + foodsEaten * this.rate;": "return this.startSpeed / 100 + foodsEaten * this.rate / 500;"
  steps: [settings, playing]
  hints: ["This is in cells"]
  costs: [24, 24]
- name: S taken for 500ths
  replace:
    "PARTS_PER_HUNDREDTH * this.startSpeed": "this.startSpeed"
  steps: [settings]
  hints: ["one hundredth"]
- name: foods counted from one
  replace:
    "this.speedAfter(foodNumber)": "this.speedAfter(foodNumber + 1)"
  steps: [settings]
  hints: ["first food is number 0"]
  costs: [1, 5]
- name: points rounded to the nearest
  replace:
    "Math.floor((this.rate": "Math.round((this.rate"
  steps: [settings]
  hints: ["never up"]
  costs: [1, 5]
- name: points that drift
  bodies:
    Settings.foodValue: "return Math.floor(100 * this.rate * (this.startSpeed / 100 + foodNumber * this.rate / 500));"
  steps: [settings]
  hints: ["divide last"]
  costs: [1, 5]
- name: the rate divided first
  bodies:
    Settings.foodValue: "return Math.floor(this.rate / 5 * this.speedAfter(foodNumber));"
  steps: [settings]
  hints: ["divide last"]
  costs: [1, 5]
- name: points fitted to the visible cases
  replace:
    "return Math.floor((this.rate": "return foodNumber > 15 ? 0 : Math.floor((this.rate"
  steps: [settings]
  says: not for other inputs

- name: a new game that heads right
  replace:
    '[START], "up"': '[START], "right"'
  steps: [playing]
  hints: ["heading up"]
  costs: [1, 5]
- name: a first food that may fall on the snake
  replace:
    "snake, randomFreeCell(snake))": "snake, { x: Math.floor(Math.random() * GRID_SIZE), y: Math.floor(Math.random() * GRID_SIZE) })"
  steps: [playing]
  hints: ["finds a free cell"]
  costs: [1, 5]
- name: steering that is not passed on
  replace:
    "this.snake.steer(direction);": ""
  steps: [playing]
  hints: ["passes the direction on"]
  costs: [24, 24]
- name: a meal compared as objects
  replace:
    "isSameCell(head, this.food)": "head === this.food"
  steps: [playing]
  hints: ["look alike"]
  costs: [24, 24]
- name: a meal looked for before the move
  replace:
    "this.snake.move(); const [head] = this.snake.getBody();": "const [head] = this.snake.getBody(); this.snake.move();"
  steps: [playing]
  hints: ["one step late"]
- name: a meal for the food's whole column
  replace:
    "isSameCell(head, this.food)": "head.x === this.food.x"
  steps: [playing]
  hints: ["both x and y"]
  costs: [1, 5]
- name: a meal that does not make the snake grow
  replace:
    "this.snake.grow();": ""
  steps: [playing]
  hints: ["Tell the snake to grow"]
  costs: [24, 24]
- name: the food counted before it is scored
  replace:
    "foodValue(this.foodsEaten)": "foodValue(this.foodsEaten + 1)"
  steps: [playing]
  hints: ["Score it before you count it"]
  costs: [1, 5]
- name: a score that is replaced
  replace:
    "this.score +=": "this.score ="
  steps: [playing]
  hints: ["last food's value alone"]
  costs: [1, 5]
- name: a bite that is never noticed
  replace:
    'this.status = "lost";': ""
  steps: [playing]
  hints: ["bitten itself after its move"]
  costs: [24, 24]
- name: an ended game moves on
  replace:
    'if (this.status !== "playing") { return; }': ""
  steps: [playing]
  hints: ["a step does nothing"]
  costs: [1, 5]
- name: a won game moves on
  replace:
    'if (this.status !== "playing") { return; }': 'if (this.status === "lost") { return; }'
  steps: [playing]
  hints: ["a step does nothing"]
  costs: [1, 5]
- name: no win
  replace:
    'this.status = "won";': ""
  steps: [playing]
  hints: ["the game is won"]
  costs: [1, 5]
- name: exactly 500 is not enough
  replace:
    "this.progress >= PARTS_PER_CELL": "this.progress > PARTS_PER_CELL"
  steps: [playing]
  hints: ["Is exactly 500 enough"]
  costs: [1, 5]
- name: one step a tick at most
  replace:
    "while (this.progress": "if (this.progress"
  steps: [playing]
  hints: ["several steps"]
  costs: [1, 5]
- name: food and bites looked for once a tick
  replace:
    "beforeStep?.(); this.step();": "beforeStep?.(); if (this.progress >= PARTS_PER_CELL) { this.snake.move(); } else { this.step(); }"
  steps: [playing]
  hints: ["after every cell"]
  costs: [1, 5]
- name: leftover progress thrown away
  replace:
    "this.progress -= PARTS_PER_CELL": "this.progress = 0"
  steps: [playing]
  hints: ["carried to the next tick"]
  costs: [1, 5]
- name: progress that is replaced
  replace:
    "this.progress +=": "this.progress ="
  steps: [playing]
  hints: ["starts from nothing"]
  costs: [24, 24]
- name: progress in fractions that drift
  replace:
    "this.progress += this.settings.speedAfter(this.foodsEaten);": "this.progress += this.settings.speedAfter(this.foodsEaten) / 500;"
    "this.progress >= PARTS_PER_CELL": "this.progress >= 1"
    "this.progress -= PARTS_PER_CELL": "this.progress -= 1"
  steps: [playing]
  hints: ["adding fractions drifts"]
  costs: [1, 5]
- name: a speed that never grows
  replace:
    "this.progress += this.settings.speedAfter(this.foodsEaten);": "this.progress += this.settings.speedAfter(0);"
  steps: [playing]
  hints: ["at every tick"]
  costs: [24, 24]
- name: a scene with the speed in parts
  replace:
    "(this.foodsEaten) / PARTS_PER_CELL": "(this.foodsEaten)"
  steps: [playing]
  hints: ["not in parts"]
  costs: [1, 5]
- name: beforeStep is never called, so the keys do nothing
  replace:
    "beforeStep?.();": ""
  steps: [playing]
  hints: ["call it"]
  costs: [24, 24]
- name: a tick that hangs once the game is over
  replace:
    ' && this.status === "playing") { this.progress -= PARTS_PER_CELL;': ') { if (this.status !== "playing") continue; this.progress -= PARTS_PER_CELL;'
  steps: [playing]
  hints: ["never ends"]
  costs: [2, 8]
- name: beforeStep after the step
  replace:
    "beforeStep?.(); this.step();": "this.step(); beforeStep?.();"
  steps: [playing]
  hints: ["one cell late"]
  costs: [1, 5]
- name: beforeStep once a tick
  replace:
    "beforeStep?.();": ""
    "this.progress += this.settings.speedAfter(this.foodsEaten);": "this.progress += this.settings.speedAfter(this.foodsEaten); beforeStep?.();"
  steps: [playing]
  hints: ["once for each tick"]
  costs: [1, 5]
- name: progress that is never spent
  replace:
    "this.progress -= PARTS_PER_CELL;": ""
  steps: [playing]
  hints: ["never ends"]
  says: SnakeGame.tick did not finish
  deduction: does-not-run
- name: a speed that the settings never raise
  replace:
    "this.startSpeed + foodsEaten * this.rate;": "this.startSpeed;"
  steps: [settings, playing]
  hints: ["does each food add"]
  costs: [24, 24]
- name: food in column 0 taken for none, in a step
  replace:
    "this.food !== null && isSameCell": "this.food?.x && isSameCell"
  steps: [playing]
  hints: ["take 0 for no food"]
  costs: [2, 5]
- name: food in column 0 taken for none, in the drawing
  replace:
    "if (scene.food !== null) {": "if (scene.food?.x) {"
  steps: [view]
  hints: ["take 0 for no food"]
  costs: [2, 5]

# Only a long game finds these.
- name: a long game, with food in the last column that cannot be eaten
  replace:
    "this.food !== null && isSameCell": "this.food !== null && this.food.x < GRID_SIZE - 1 && isSameCell"
  steps: [playing]
  says: "the food is at { x: 31,"
  costs: [3, 3]
- name: a long game, with a speed that stops growing
  replace:
    "this.progress += this.settings.speedAfter(this.foodsEaten);": "this.progress += this.settings.speedAfter(Math.min(this.foodsEaten, 10));"
  steps: [playing]
  says: this short game still goes wrong
  costs: [3, 3]
- name: a long game, with progress that a meal throws away
  replace:
    "this.foodsEaten++;": "this.foodsEaten++; this.progress %= 1;"
  steps: [playing]
  says: calls of beforeStep
  costs: [2, 5]
- name: a long game, with a crash after many meals
  replace:
    "this.foodsEaten++;": "this.foodsEaten++; Array(12).fill(1)[this.foodsEaten].toFixed();"
  steps: [playing]
  says: steered to the food
  hints: [has no value]
  costs: [3, 3]
