# Mistakes that learners make. docs/assignments.md explains the fields.

- name: a random range shifted by one
  replace: { "this.x = Math.random() * maxX": "this.x = Math.floor(Math.random() * (maxX + 1)) + 1" }
  steps: [dart]
  says: just past the limit
- name: a fractional toss with the + 1 of a whole one
  replace: { "Math.random() * maxY": "Math.random() * (maxY + 1)" }
  steps: [dart]
  says: just past the limit
- name: a random range centred on zero
  replace: { "Math.random() * maxX": "(Math.random() - 0.5) * maxX" }
  steps: [dart]
  says: can give exactly 0
- name: the limits swapped
  replace: { "Math.random() * maxX": "maxY * Math.random()", "this.y = Math.random() * maxY": "this.y = Math.random() * maxX" }
  steps: [dart]
  says: changed places
- name: one limit for both directions
  replace: { "Math.random() * maxY": "Math.random() * maxX" }
  steps: [dart]
  says: different limits
- name: the floor taken too early
  replace: { "Math.random() * maxX": "Math.floor(Math.random()) * maxX" }
  steps: [dart]
  says: always 0
- name: one random number for both directions
  bodies: { Dart.toss: "const share = Math.random(); this.x = share * maxX; this.y = share * maxY;" }
  steps: [dart]
  says: always equal
- name: tosses that crowd the middle
  replace: { "Math.random() * maxX": "(Math.random() + Math.random() + Math.random()) / 3 * maxX" }
  steps: [dart]
  says: every
- name: a toss that adds to the old place
  replace: { "this.x = Math": "this.x += Math" }
  steps: [dart]
  says: drifts further
- name: a toss into local variables
  bodies: { Dart.toss: "const x = Math.random() * maxX; const y = Math.random() * maxY;" }
  steps: [dart]
  says: store the new place
- name: getY returns x
  bodies: { Dart.getY: "return this.x;" }
  steps: [dart]
  says: their own field
- name: one place shared by all darts
  replace:
    "const ARM = 6;": "const ARM = 6; const shared = { x: 0 };"
    "private x = 0;": "private get x() { return shared.x; } private set x(value: number) { shared.x = value; }"
  steps: [dart]
  says: Tossing one dart moved another
- name: an X that hangs from its corner
  bodies:
    Dart.drawCross: |
      ctx.strokeStyle = color; ctx.lineWidth = width; ctx.beginPath();
      ctx.moveTo(this.x, this.y); ctx.lineTo(this.x + 12, this.y + 12);
      ctx.moveTo(this.x + 12, this.y); ctx.lineTo(this.x, this.y + 12); ctx.stroke();
  steps: [dart]
  says: at the edge of the X
- name: a letter X that hangs from its corner
  bodies: { Dart.draw: 'ctx.fillStyle = this.color; ctx.font = "20px Arial"; ctx.fillText("X", this.x, this.y);' }
  steps: [dart]
  says: textAlign
- name: a plus for an X
  bodies:
    Dart.draw: |
      ctx.strokeStyle = this.color; ctx.beginPath();
      ctx.moveTo(this.x - 6, this.y); ctx.lineTo(this.x + 6, this.y);
      ctx.moveTo(this.x, this.y - 6); ctx.lineTo(this.x, this.y + 6); ctx.stroke();
  steps: [dart]
  says: look like a +
- name: the same stroke twice
  replace:
    "ctx.moveTo(this.x + ARM, this.y - ARM);\n    ctx.lineTo(this.x - ARM, this.y + ARM);": "ctx.moveTo(this.x + ARM, this.y + ARM); ctx.lineTo(this.x - ARM, this.y - ARM);"
  steps: [dart]
  says: opposite corners
- name: a dot for an X
  bodies: { Dart.draw: "ctx.fillStyle = this.color; ctx.beginPath(); ctx.arc(this.x, this.y, 5, 0, 7); ctx.fill();" }
  steps: [dart]
  says: not an X
- name: lines that are never stroked
  replace: { "ctx.stroke();": "" }
  steps: [dart]
  says: only plan a line
- name: fillStyle for lines
  replace: { "ctx.strokeStyle = color": "ctx.fillStyle = color" }
  steps: [dart]
  says: strokeStyle, not fillStyle
- name: always red
  replace: { "this.color = color": 'this.color = "red"' }
  steps: [dart]
  says: keep its colour
- name: a dart without beginPath
  replace: { "ctx.lineCap = \"round\";\n    ctx.beginPath();": "" }
  steps: [dart]
  says: fresh path
- name: a misspelt getter
  replace: { "public getY()": "public gety()", "dart.getY()": "dart.gety()" }
  steps: [dart, game]
  says: has no method called getY

- name: radius for diameter, in the drawing
  replace: { "centre, this.radiusOf(ring), 0": "centre, 2 * this.radiusOf(ring), 0" }
  steps: [board]
  says: arc wants a radius
- name: radius for diameter, everywhere
  replace: { "(this.size - ring * this.interval) / 2": "this.size - ring * this.interval" }
  steps: [board, scoring]
  says: arc wants a radius
- name: the interval taken off the radius
  replace: { "centre, this.radiusOf(ring), 0": "centre, Math.abs(centre - ring * this.interval), 0" }
  steps: [board]
  says: By how much do the radii differ
- name: a negative radius
  replace: { "centre, this.radiusOf(ring), 0": "centre, centre - ring * this.interval, 0" }
  steps: [board, game]
  says: Which one falls below 0
  deduction: does-not-run
- name: rings that share a corner
  replace: { "ctx.arc(centre, centre,": "ctx.arc(this.radiusOf(ring), this.radiusOf(ring)," }
  steps: [board]
  says: the same centre
- name: rings around the origin
  replace: { "ctx.arc(centre, centre,": "ctx.arc(0, 0," }
  steps: [board]
  says: not with a corner
- name: the smallest ring first
  replace: { "let ring = OUTER; ring <= BULLSEYE; ring++": "let ring = BULLSEYE; ring >= OUTER; ring--" }
  steps: [board]
  says: Draw it first
- name: rings without beginPath
  replace: { "RING_COLORS[ring];\n      ctx.beginPath();": "RING_COLORS[ring];" }
  steps: [board]
  says: beginPath
- name: three rings
  replace: { "ring <= BULLSEYE": "ring < BULLSEYE" }
  steps: [board]
  says: Count the circles
- name: half circles
  replace: { "0, 2 * Math.PI": "0, Math.PI" }
  steps: [board]
  says: Expected
- name: two colours in turn
  replace: { "RING_COLORS[ring]": "RING_COLORS[ring % 2]" }
  steps: [board]
  says: Two rings look the same
- name: a misspelt colour
  replace: { '"#fdf0d0"': '"yelow"' }
  steps: [board]
  says: misspelt colour
- name: a board drawn for one size
  replace: { "ctx.arc(centre, centre, this.radiusOf(ring),": "ctx.arc(150, 150, 150 - 35 * ring," }
  steps: [board]
  says: Expected

- name: no clamping
  replace: { "interval > widestInterval ? Math.floor(widestInterval) : interval": "interval" }
  steps: [clamping]
  says: was not narrowed
- name: always clamping
  replace: { "interval > widestInterval ? Math.floor(widestInterval) : interval": "Math.floor(widestInterval)" }
  steps: [board, clamping, scoring]
  says: Expected
- name: a fractional interval
  replace: { "Math.floor(widestInterval)": "widestInterval" }
  steps: [clamping]
  says: must be a whole number
- name: rounding up
  replace: { "Math.floor(widestInterval)": "Math.ceil(widestInterval)" }
  steps: [clamping]
  says: Which way should you round
- name: rounding to the nearest
  replace: { "Math.floor(widestInterval)": "Math.round(widestInterval)" }
  steps: [clamping]
  says: Which way should you round
- name: a radius of exactly 40 refused
  replace: { "interval > widestInterval ? Math.floor(widestInterval)": "interval >= widestInterval ? Math.ceil(widestInterval) - 1" }
  steps: [clamping]
  says: exactly 40 is allowed
- name: the minimum taken as a diameter
  replace: { "size - 2 * MIN_BULLSEYE_RADIUS": "size - MIN_BULLSEYE_RADIUS" }
  steps: [clamping]
  says: 40 is a radius
- name: four intervals between four rings
  replace: { "Math.floor(widestInterval)": "Math.floor(widestInterval * 3 / 4)" }
  steps: [clamping]
  says: How many intervals
- name: always 73
  replace: { "Math.floor(widestInterval)": "73" }
  steps: [clamping]
  says: size of 300 only
- name: clamping fitted to the visible cases
  replace: { "Math.floor(widestInterval)": "({ 200: 40, 300: 73, 301: 73, 302: 74, 400: 106 } as Record<number, number>)[size] ?? 50" }
  steps: [clamping]
  says: not for other inputs
- name: scoring with the interval as it was given
  replace:
    "private readonly size: number;": "private readonly size: number; private readonly given: number;"
    "this.size = size;": "this.size = size; this.given = interval;"
    "distance <= this.radiusOf(BULLSEYE)": "distance <= (this.size - 3 * this.given) / 2"
  steps: [clamping]
  says: do draw and score use the narrowed interval

- name: a square target
  replace: { "Math.hypot(x - centre, y - centre)": "Math.max(Math.abs(x - centre), Math.abs(y - centre))" }
  steps: [scoring]
  says: squares
- name: a diamond target
  replace: { "Math.hypot(x - centre, y - centre)": "Math.abs(x - centre) + Math.abs(y - centre)" }
  steps: [scoring]
  says: diamonds
- name: radius for diameter, in the score
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x - centre, y - centre) / 2" }
  steps: [scoring]
  says: compared with a radius
- name: distance from the corner
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x, y)" }
  steps: [scoring]
  says: measured from the centre
- name: no square root
  replace: { "Math.hypot(x - centre, y - centre)": "(x - centre) ** 2 + (y - centre) ** 2" }
  steps: [scoring]
  says: square root
- name: a rounded distance
  replace: { "Math.hypot(x - centre, y - centre)": "Math.floor(Math.hypot(x - centre, y - centre))" }
  steps: [scoring]
  says: do not round
- name: a missing miss branch
  replace: { "    return 0;": "return OUTER_POINTS;" }
  steps: [scoring]
  says: Where does the board end
- name: a missing return
  replace: { "    return 0;": "" }
  steps: [scoring]
  says: none of the conditions is true
  deduction: does-not-compile
- name: a repeated threshold
  replace: { "distance <= this.radiusOf(MIDDLE)": "distance <= this.radiusOf(INNER)" }
  steps: [scoring]
  says: the same radius
- name: the lower score on a line
  replace: { "distance <= this.radiusOf(INNER)": "distance < this.radiusOf(INNER)" }
  steps: [scoring]
  says: exactly on the line
- name: the widest ring tested first
  replace: { "if (distance <= this.radiusOf(BULLSEYE)) {": "if (distance <= centre) { return 5; } else if (distance <= this.radiusOf(BULLSEYE)) {" }
  steps: [scoring]
  says: order of your tests
- name: scoring fitted to the visible boards
  replace: { "    if (distance <= this.radiusOf(BULLSEYE)) {": "if (![300, 401].includes(this.size)) { return 0; } else if (distance <= this.radiusOf(BULLSEYE)) {" }
  steps: [scoring]
  says: not for other inputs
- name: a loop that never ends for a miss
  replace: { "    return 0;": "let steps = 0; while (distance > 0) { steps++; } return steps;" }
  steps: [scoring, game]
  says: did not finish

- name: the board drawn last
  replace: { "  board.draw(ctx);\n": "", "  drawTotal(ctx, size, total);": "board.draw(ctx); drawTotal(ctx, size, total);" }
  steps: [game]
  says: before any dart
- name: the board drawn again for each dart
  replace: { "dart.toss(size, size);": "dart.toss(size, size); board.draw(ctx);" }
  steps: [game]
  says: Draw the board once
- name: no board
  replace: { "  board.draw(ctx);\n": "" }
  steps: [game]
  says: does not draw it
- name: a board of fixed size
  replace: { "new DartBoard(size, interval)": "new DartBoard(300, 70)" }
  steps: [game]
  says: Pass on the size
- name: two darts
  replace: { ', "#00664a"': "" }
  steps: [game]
  says: Count the rounds
- name: darts drawn before they are tossed
  replace: { "dart.toss(size, size);\n    dart.draw(ctx);": "dart.draw(ctx); dart.toss(size, size);" }
  steps: [game]
  says: Toss first
- name: darts tossed onto the strip
  replace: { "dart.toss(size, size)": "dart.toss(size, size + 40)" }
  steps: [game]
  says: not on the strip
- name: only the last dart counts
  replace: { "total += board": "total = board" }
  steps: [game]
  says: last dart's score alone
- name: darts tossed again before scoring
  replace: { "total += board": "dart.toss(size, size); total += board" }
  steps: [game]
  says: tossed just once
- name: a total without a label
  replace: { "`Total: ${total}`": "String(total)" }
  steps: [game]
  says: Add a word
- name: a total in the wrong quotes
  replace: { "`Total: ${total}`": '"Total: ${total}"' }
  steps: [game]
  says: backticks
- name: a total that is only printed
  bodies: { drawTotal: 'console.log("Total:", total);' }
  steps: [game]
  says: console.log does not draw
- name: a total below the canvas
  replace: { "size + LABEL_DROP": "size + 70" }
  steps: [game]
  says: off the canvas
- name: a game that is not exported
  replace: { "export function playDarts": "function playDarts" }
  steps: [game]
  says: does not export playDarts
  deduction: does-not-run
- name: a caret for a power
  replace: { "Math.hypot(x - centre, y - centre)": "Math.sqrt((x - centre) ^ 2 + (y - centre) ^ 2)" }
  steps: [scoring]
  says: is not a power
- name: the centre at the far corner
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x - this.size, y - this.size)" }
  steps: [scoring]
  says: bottom right corner
