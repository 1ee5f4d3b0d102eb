# Mistakes that learners make. docs/verify.md explains the fields.

- name: a random range shifted by one
  replace: { "this.x = Math.random() * maxX": "this.x = Math.floor(Math.random() * (maxX + 1)) + 1" }
  steps: [dart]
  hints: [just past the limit]
  costs: [2, 5]
- name: a fractional toss with the + 1 of a whole one
  replace: { "Math.random() * maxY": "Math.random() * (maxY + 1)" }
  steps: [dart]
  hints: [just past the limit]
  costs: [2, 5]
- name: a random range centred on zero
  replace: { "Math.random() * maxX": "(Math.random() - 0.5) * maxX" }
  steps: [dart, game]
  hints: [can give exactly 0]
- name: the limits swapped
  replace: { "Math.random() * maxX": "maxY * Math.random()", "this.y = Math.random() * maxY": "this.y = Math.random() * maxX" }
  steps: [dart]
  hints: [changed places]
  costs: [2, 5]
- name: one limit for both directions
  replace: { "Math.random() * maxY": "Math.random() * maxX" }
  steps: [dart]
  hints: [different limits]
- name: the floor taken too early
  replace: { "Math.random() * maxX": "Math.floor(Math.random()) * maxX" }
  steps: [dart, game]
  hints: [rounded before it is stretched]
  costs: [24, 30]
- name: one random number for both directions
  bodies: { Dart.toss: "const share = Math.random(); this.x = share * maxX; this.y = share * maxY;" }
  steps: [dart, game]
  hints: [diagonal line]
  costs: [24, 24]
- name: tosses that crowd the middle
  replace: { "Math.random() * maxX": "(Math.random() + Math.random() + Math.random()) / 3 * maxX" }
  steps: [dart]
  hints: [likelier than others]
- name: a toss that adds to the old place
  replace: { "this.x = Math": "this.x += Math" }
  steps: [dart]
  hints: [drifts further]
- name: a toss into local variables
  bodies: { Dart.toss: "const x = Math.random() * maxX; const y = Math.random() * maxY;" }
  steps: [dart, game]
  hints: [store the new place]
  costs: [24, 30]
- name: getY returns x
  bodies: { Dart.getY: "return this.x;" }
  steps: [dart, game]
  hints: [their own field]
- name: one place shared by all darts
  replace:
    "const ARM = 6;": "const ARM = 6; const shared = { x: 0 };"
    "private x = 0;": "private get x() { return shared.x; } private set x(value: number) { shared.x = value; }"
  steps: [dart]
  hints: [fields of its own]
- name: an X that hangs from its corner
  bodies:
    Dart.drawCross: |
      ctx.strokeStyle = color; ctx.lineWidth = width; ctx.beginPath();
      ctx.moveTo(this.x, this.y); ctx.lineTo(this.x + 12, this.y + 12);
      ctx.moveTo(this.x + 12, this.y); ctx.lineTo(this.x, this.y + 12); ctx.stroke();
  steps: [dart]
  hints: [on either side]
  costs: [2, 5]
- name: a letter X that hangs from its corner
  bodies: { Dart.draw: 'ctx.fillStyle = this.color; ctx.font = "20px Arial"; ctx.fillText("X", this.x, this.y);' }
  steps: [dart]
  hints: [textAlign]
- name: a plus for an X
  bodies:
    Dart.draw: |
      ctx.strokeStyle = this.color; ctx.beginPath();
      ctx.moveTo(this.x - 6, this.y); ctx.lineTo(this.x + 6, this.y);
      ctx.moveTo(this.x, this.y - 6); ctx.lineTo(this.x, this.y + 6); ctx.stroke();
  steps: [dart]
  hints: ["as in a +"]
  costs: [2, 5]
- name: two bars turned by a quarter, which makes a plus
  bodies:
    Dart.draw: |
      ctx.save(); ctx.translate(this.x, this.y); ctx.rotate(Math.PI / 2); ctx.fillStyle = this.color;
      ctx.fillRect(-8, -1.5, 16, 3); ctx.fillRect(-1.5, -8, 3, 16); ctx.restore();
  steps: [dart]
  hints: ["as in a +"]
- name: the same stroke twice
  replace:
    "ctx.moveTo(this.x + ARM, this.y - ARM);\n    ctx.lineTo(this.x - ARM, this.y + ARM);": "ctx.moveTo(this.x + ARM, this.y + ARM); ctx.lineTo(this.x - ARM, this.y - ARM);"
  steps: [dart]
  hints: [Only one stroke shows]
- name: a dot for an X
  bodies: { Dart.draw: "ctx.fillStyle = this.color; ctx.beginPath(); ctx.arc(this.x, this.y, 5, 0, 7); ctx.fill();" }
  steps: [dart]
  hints: [A dot or a box]
  costs: [2, 5]
- name: lines that are never stroked
  replace: { "ctx.stroke();": "" }
  steps: [dart, game]
  hints: [only plan a line]
  costs: [24, 30]
- name: fillStyle for lines
  replace: { "ctx.strokeStyle = color": "ctx.fillStyle = color" }
  steps: [dart]
  hints: [colour from strokeStyle]
- name: always red
  replace: { "this.color = color": 'this.color = "red"' }
  steps: [dart]
  hints: [keep its colour]
- name: a dart without beginPath
  replace: { "ctx.lineCap = \"round\";\n    ctx.beginPath();": "" }
  steps: [dart]
  hints: [fresh path]
- name: a misspelt getter
  replace: { "public getY()": "public gety()", "dart.getY()": "dart.gety()" }
  steps: [dart, game]
  says: has no method called getY
  hints: [Check its spelling]
- name: a toss with fixed limits
  replace:
    "Math.random() * maxX": "Math.random() * 300"
    "Math.random() * maxY": "Math.random() * 300"
  steps: [dart]
  hints: [both of its parameters]
- name: a toss that keeps clear of the edges
  replace: { "Math.random() * maxX": "ARM + Math.random() * (maxX - 2 * ARM)" }
  steps: [dart]
  hints: [by hand]
  costs: [2, 5]
- name: a toss that is never stretched
  replace:
    "Math.random() * maxX": "Math.random()"
    "Math.random() * maxY": "Math.random()"
  steps: [dart, game]
  hints: [stays below 1]
  costs: [24, 30]
- name: a toss that sets x twice
  replace: { "this.y = Math": "this.x = Math" }
  steps: [dart, game]
  hints: [One of x and y never changes]
- name: a toss inside a circle
  bodies: { Dart.toss: "const angle = Math.random() * 2 * Math.PI; const reach = Math.sqrt(Math.random()) / 2; this.x = maxX * (0.5 + reach * Math.cos(angle)); this.y = maxY * (0.5 + reach * Math.sin(angle));" }
  steps: [dart]
  hints: [likelier than others]
  costs: [2, 5]
- name: the getters swapped
  replace:
    "return this.x;": "return  this.y;"
    "return this.y;": "return this.x;"
  steps: [dart]
  hints: [changed places]
- name: a draw that moves the dart
  replace: { "this.drawCross(ctx, this.color, LINE_WIDTH);": "this.drawCross(ctx, this.color, LINE_WIDTH); this.x += ARM;" }
  steps: [dart]
  hints: [Drawing a dart moves it]
  costs: [2, 5]
- name: an X whose second stroke has no moveTo
  replace: { "ctx.moveTo(this.x + ARM, this.y - ARM);": "ctx.lineTo(this.x + ARM, this.y - ARM);" }
  steps: [dart]
  hints: [its own moveTo]
  costs: [2, 5]
- name: a beginPath between the strokes
  replace: { "ctx.moveTo(this.x + ARM, this.y - ARM);": "ctx.beginPath(); ctx.moveTo(this.x + ARM, this.y - ARM);" }
  steps: [dart]
  hints: [beginPath forgets]
- name: a wrong sign in one corner
  replace: { "ctx.lineTo(this.x - ARM, this.y + ARM);": "ctx.lineTo(this.x - ARM, this.y - ARM);" }
  steps: [dart]
  hints: [four corners]
- name: an X that is filled, not stroked
  replace: { "ctx.stroke();": "ctx.fill();" }
  steps: [dart, game]
  hints: [only plan a line]
- name: the colour set after the stroke
  replace:
    "ctx.strokeStyle = color;": ""
    "ctx.stroke();": "ctx.stroke(); ctx.strokeStyle = color;"
  steps: [dart]
  hints: [painted after it]
- name: a dart that never sets its colour
  replace: { "ctx.strokeStyle = color;": "" }
  steps: [dart]
  hints: [never tells the canvas]
- name: one colour shared by all darts
  replace:
    "private readonly color: string;": "private static color: string;"
    "this.color = color": "Dart.color = color"
    "ctx, this.color": "ctx, Dart.color"
  steps: [dart]
  hints: [fields of its own]
  costs: [2, 5]
- name: a dart that wipes the canvas
  replace: { "this.drawCross(ctx, HALO_COLOR, HALO_WIDTH);": "ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);" }
  steps: [dart, game]
  hints: [draws only itself]
  costs: [24, 30]
- name: a dart that leaves the canvas moved
  bodies: { Dart.draw: "ctx.translate(this.x, this.y); ctx.strokeStyle = this.color; ctx.beginPath(); ctx.moveTo(-6, -6); ctx.lineTo(6, 6); ctx.moveTo(6, -6); ctx.lineTo(-6, 6); ctx.stroke();" }
  steps: [dart, game]
  hints: [leaves the canvas moved]
  costs: [24, 24]

- name: radius for diameter, in the drawing
  replace: { "centre, this.radiusOf(ring), 0": "centre, 2 * this.radiusOf(ring), 0" }
  steps: [board, game]
  hints: [arc wants a radius]
  costs: [24, 30]
- name: radius for diameter, everywhere
  replace: { "(this.size - ring * this.interval) / 2": "this.size - ring * this.interval" }
  steps: [board, scoring, game]
  hints: [arc wants a radius]
- name: the interval taken off the radius
  replace: { "centre, this.radiusOf(ring), 0": "centre, Math.abs(centre - ring * this.interval), 0" }
  steps: [board, game]
  hints: [By how much do the radii differ]
- name: a negative radius
  replace: { "centre, this.radiusOf(ring), 0": "centre, centre - ring * this.interval, 0" }
  steps: [board, game]
  hints: [Which one falls below 0, By how much do the radii differ]
  deduction: does-not-run
- name: rings that share a corner
  replace: { "ctx.arc(centre, centre,": "ctx.arc(this.radiusOf(ring), this.radiusOf(ring)," }
  steps: [board, game]
  hints: [different centres]
- name: rings around the origin
  replace: { "ctx.arc(centre, centre,": "ctx.arc(0, 0," }
  steps: [board, game]
  hints: [starts with the centre]
- name: the smallest ring first
  replace: { "let ring = OUTER; ring <= BULLSEYE; ring++": "let ring = BULLSEYE; ring >= OUTER; ring--" }
  steps: [board, game]
  hints: [Which must come first]
  costs: [24, 30]
- name: the smallest ellipse first, on a canvas that is moved and put back
  replace:
    "let ring = OUTER; ring <= BULLSEYE; ring++": "let ring = BULLSEYE; ring >= OUTER; ring--"
    "ctx.arc(centre, centre, this.radiusOf(ring), 0, 2 * Math.PI);": |
      ctx.save(); ctx.translate(centre, centre);
      ctx.ellipse(0, 0, this.radiusOf(ring), this.radiusOf(ring), 0, 0, 2 * Math.PI); ctx.restore();
  steps: [board, game]
  hints: [Which must come first]
- name: rings without beginPath
  replace: { "RING_COLORS[ring];\n      ctx.beginPath();": "RING_COLORS[ring];" }
  steps: [board, game]
  hints: [fresh path]
  costs: [24, 30]
- name: three rings
  replace: { "ring <= BULLSEYE": "ring < BULLSEYE" }
  steps: [board]
  hints: [Count the circles]
- name: half circles
  replace: { "0, 2 * Math.PI": "0, Math.PI" }
  steps: [board, game]
  hints: [radians]
- name: two colours in turn
  replace: { "RING_COLORS[ring]": "RING_COLORS[ring % 2]" }
  steps: [board]
  hints: [Two rings are given the same]
  costs: [2, 5]
- name: a misspelt colour
  replace: { '"#fdf0d0"': '"yelow"' }
  steps: [board]
  hints: [misspelt colour]
- name: a board drawn for one size
  replace: { "ctx.arc(centre, centre, this.radiusOf(ring),": "ctx.arc(150, 150, 150 - 35 * ring," }
  steps: [board]
  hints: [stays the same whatever]
- name: the interval taken off the radius, in clamping too
  replace:
    "(this.size - ring * this.interval) / 2": "this.size / 2 - ring * this.interval"
    "size - 2 * MIN_BULLSEYE_RADIUS": "size / 2 - MIN_BULLSEYE_RADIUS"
  steps: [board, clamping, scoring]
  hints: [By how much do the radii differ]
- name: rings that are never filled
  replace: { "ctx.fill();": "" }
  steps: [board, game]
  hints: [only plans a circle]
  costs: [24, 30]
- name: one fill after the loop
  replace: { "ctx.fill();\n    }": "} ctx.fill();" }
  steps: [board, game]
  hints: [never painted]
- name: rings counted from one
  replace: { "centre, this.radiusOf(ring), 0": "centre, Math.abs(this.radiusOf(ring + 1)), 0" }
  steps: [board]
  hints: [Where does your counting start]
- name: rings of one radius
  replace: { "centre, this.radiusOf(ring), 0": "centre, centre, 0" }
  steps: [board, game]
  hints: [the same radius]
- name: rings that ignore the interval
  replace: { "centre, this.radiusOf(ring), 0": "centre, centre * (1 - ring / 4), 0" }
  steps: [board]
  hints: [four diameters by hand]
- name: a fixed centre
  replace: { "ctx.arc(centre, centre,": "ctx.arc(150, 150," }
  steps: [board]
  hints: [stays the same whatever]
  costs: [2, 5]
- name: strokeStyle for filled rings
  replace: { "ctx.fillStyle = RING": "ctx.strokeStyle = RING" }
  steps: [board, game]
  hints: [colour from fillStyle]
- name: three colours for four rings
  replace: { ', "#d9480f"': "" }
  steps: [board]
  hints: [undefined]
  costs: [2, 5]

- name: no clamping
  replace: { "interval > widestInterval ? Math.floor(widestInterval) : interval": "interval" }
  steps: [clamping]
  hints: [never narrowed]
- name: always clamping
  replace: { "interval > widestInterval ? Math.floor(widestInterval) : interval": "Math.floor(widestInterval)" }
  steps: [clamping]
  hints: [must stay as it is]
- name: a fractional interval
  replace: { "Math.floor(widestInterval)": "widestInterval" }
  steps: [clamping]
  hints: [must be a whole number]
  costs: [2, 5]
- name: rounding up
  replace: { "Math.floor(widestInterval)": "Math.ceil(widestInterval)" }
  steps: [clamping]
  hints: [Which way should you round]
  costs: [2, 5]
- name: rounding to the nearest
  replace: { "Math.floor(widestInterval)": "Math.round(widestInterval)" }
  steps: [clamping]
  hints: [Which way should you round]
- name: a radius of exactly 40 refused
  replace: { "interval > widestInterval ? Math.floor(widestInterval)": "interval >= widestInterval ? Math.ceil(widestInterval) - 1" }
  steps: [clamping]
  hints: [exactly 40 is allowed]
- name: the minimum taken as a diameter
  replace: { "size - 2 * MIN_BULLSEYE_RADIUS": "size - MIN_BULLSEYE_RADIUS" }
  steps: [clamping]
  hints: [smallest diameter]
- name: four intervals between four rings
  replace: { "Math.floor(widestInterval)": "Math.floor(widestInterval * 3 / 4)" }
  steps: [clamping]
  hints: [How many intervals]
- name: always 73
  replace: { "Math.floor(widestInterval)": "73" }
  steps: [clamping]
  hints: [example only]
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
  hints: [both use the narrowed interval]
- name: a bullseye that is widened alone
  replace:
    "interval > widestInterval ? Math.floor(widestInterval) : interval": "interval"
    "(this.size - ring * this.interval) / 2": "Math.max(MIN_BULLSEYE_RADIUS, (this.size - ring * this.interval) / 2)"
  steps: [clamping]
  hints: [Only the bullseye]
- name: four intervals in the test too
  replace: { "MIN_BULLSEYE_RADIUS) / BULLSEYE": "MIN_BULLSEYE_RADIUS) / 4" }
  steps: [clamping]
  hints: [How many intervals]
- name: clamping worked out in radii
  replace: { "size - 2 * MIN_BULLSEYE_RADIUS": "size / 2 - MIN_BULLSEYE_RADIUS" }
  steps: [clamping]
  hints: [half of what fits]
- name: the comparison turned round
  replace: { "interval > widestInterval": "interval < widestInterval" }
  steps: [clamping]
  hints: [Which way round]
- name: an interval narrowed by one
  replace: { "Math.floor(widestInterval)": "interval - 1" }
  steps: [clamping]
  hints: [by only 1]
- name: the minimum used as the interval
  replace: { "Math.floor(widestInterval)": "MIN_BULLSEYE_RADIUS" }
  steps: [clamping]
  hints: [not the new interval]
- name: a diameter tested against the least radius
  replace: { "interval > widestInterval": "size - BULLSEYE * interval < MIN_BULLSEYE_RADIUS" }
  steps: [clamping]
  hints: [lets it pass]

- name: a square target
  replace: { "Math.hypot(x - centre, y - centre)": "Math.max(Math.abs(x - centre), Math.abs(y - centre))" }
  steps: [scoring, game]
  hints: [squares]
- name: a diamond target
  replace: { "Math.hypot(x - centre, y - centre)": "Math.abs(x - centre) + Math.abs(y - centre)" }
  steps: [scoring, game]
  hints: [diamonds]
- name: radius for diameter, in the score
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x - centre, y - centre) / 2" }
  steps: [scoring, game]
  hints: [compared with a radius]
- name: distance from the corner
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x, y)" }
  steps: [scoring, game]
  hints: [measured from the centre]
  costs: [24, 30]
- name: no square root
  replace: { "Math.hypot(x - centre, y - centre)": "(x - centre) ** 2 + (y - centre) ** 2" }
  steps: [scoring, game]
  hints: [square root]
- name: a rounded distance
  replace: { "Math.hypot(x - centre, y - centre)": "Math.floor(Math.hypot(x - centre, y - centre))" }
  steps: [scoring]
  hints: [less than a pixel]
  costs: [2, 7]
- name: a missing miss branch
  replace: { "    return 0;": "return OUTER_POINTS;" }
  steps: [scoring]
  hints: [Where does the board end]
  costs: [2, 5]
- name: a missing return
  replace: { "    return 0;": "" }
  steps: [scoring]
  says: none of the conditions is true
  deduction: does-not-compile
- name: a repeated threshold
  replace: { "distance <= this.radiusOf(MIDDLE)": "distance <= this.radiusOf(INNER)" }
  steps: [scoring]
  hints: [never given]
- name: the lower score on a line
  replace: { "distance <= this.radiusOf(INNER)": "distance < this.radiusOf(INNER)" }
  steps: [scoring]
  hints: [exactly on the line]
  costs: [2, 5]
- name: the widest ring tested first
  replace: { "if (distance <= this.radiusOf(BULLSEYE)) {": "if (distance <= centre) { return 5; } else if (distance <= this.radiusOf(BULLSEYE)) {" }
  steps: [scoring, game]
  hints: [order of your tests]
  costs: [24, 30]
- name: scoring fitted to the visible boards
  replace: { "    if (distance <= this.radiusOf(BULLSEYE)) {": "if (![300, 401].includes(this.size)) { return 0; } else if (distance <= this.radiusOf(BULLSEYE)) {" }
  steps: [scoring]
  says: not for other inputs
- name: a loop that never ends for a miss
  replace: { "    return 0;": "let steps = 0; while (distance > 0) { steps++; } return steps;" }
  steps: [scoring, game]
  says: did not finish
  hints: [loop]
- name: a caret for a power
  replace: { "Math.hypot(x - centre, y - centre)": "Math.sqrt((x - centre) ^ 2 + (y - centre) ^ 2)" }
  steps: [scoring, game]
  hints: [is not a power]
- name: the centre at the far corner
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x - this.size, y - this.size)" }
  steps: [scoring, game]
  hints: [bottom right corner]
- name: a score that is always 0
  bodies: { DartBoard.score: "return 0;" }
  steps: [scoring, game]
  hints: [Every place gets the same score]
  costs: [24, 30]
- name: the outermost ring tested first, with <=
  bodies: { DartBoard.score: "const distance = Math.hypot(x - this.size / 2, y - this.size / 2); for (const [ring, points] of [5, 10, 25, 50].entries()) if (distance <= this.radiusOf(ring)) return points; return 0;" }
  steps: [scoring, game]
  hints: [order of your tests]
  costs: [24, 30]
- name: the points of every circle added up
  bodies: { DartBoard.score: "let total = 0; for (const [ring, points] of [5, 10, 25, 50].entries()) if (Math.hypot(x - this.size / 2, y - this.size / 2) <= this.radiusOf(ring)) total += points; return total;" }
  steps: [scoring, game]
  hints: [added up]
- name: x used twice in the distance
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x - centre, x - centre)" }
  steps: [scoring, game]
  hints: [Only one of x and y]
- name: differences that are not squared
  replace: { "Math.hypot(x - centre, y - centre)": "x - centre + (y - centre)" }
  steps: [scoring, game]
  hints: [what is squared]
- name: a fixed centre in the score
  replace: { "Math.hypot(x - centre, y - centre)": "Math.hypot(x - 150, y - 150)" }
  steps: [scoring]
  hints: [another place than this board's centre]
  costs: [2, 5]
- name: the interval taken off the radius, in the score
  replace:
    "distance <= this.radiusOf(BULLSEYE)": "distance <= centre - 3 * this.interval"
    "distance <= this.radiusOf(INNER)": "distance <= centre - 2 * this.interval"
    "distance <= this.radiusOf(MIDDLE)": "distance <= centre - this.interval"
  steps: [scoring, game]
  hints: [By how much do the radii differ]
- name: a bullseye that scores out to 40
  replace: { "distance <= this.radiusOf(BULLSEYE)": "distance <= MIN_BULLSEYE_RADIUS" }
  steps: [scoring]
  hints: [least allowed radius]
  costs: [2, 5]
- name: 20 points for 25
  replace: { "INNER_POINTS = 25": "INNER_POINTS = 20" }
  steps: [scoring]
  hints: [Compare the points]
  costs: [2, 5]
- name: minus one for a miss
  replace: { "    return 0;": "return -1;" }
  steps: [scoring]
  hints: [misses them all]
  costs: [2, 5]
- name: the rim counted as a miss
  replace: { "distance <= this.radiusOf(OUTER)": "distance < this.radiusOf(OUTER)" }
  steps: [scoring]
  hints: [exactly on the line]
  costs: [2, 5]

- name: the board drawn last
  replace: { "  board.draw(ctx);\n": "", "  drawTotal(ctx, size, total);": "board.draw(ctx); drawTotal(ctx, size, total);" }
  steps: [game]
  hints: [before any dart]
  costs: [24, 30]
- name: the board drawn again for each dart
  replace: { "dart.toss(size, size);": "dart.toss(size, size); board.draw(ctx);" }
  steps: [game]
  hints: [Draw the board once]
- name: no board
  replace: { "  board.draw(ctx);\n": "" }
  steps: [game]
  hints: [does not draw it]
  costs: [24, 30]
- name: a board of fixed size
  replace: { "new DartBoard(size, interval)": "new DartBoard(300, 70)" }
  steps: [game]
  hints: [just as they are]
  costs: [2, 5]
- name: two darts
  replace: { ', "#00664a"': "" }
  steps: [game]
  hints: [Count the darts]
- name: darts drawn before they are tossed
  replace: { "dart.toss(size, size);\n    dart.draw(ctx);": "dart.draw(ctx); dart.toss(size, size);" }
  steps: [game]
  hints: [Toss each dart first]
- name: darts tossed onto the strip
  replace: { "dart.toss(size, size)": "dart.toss(size, size + 40)" }
  steps: [game]
  hints: [not on the strip]
  costs: [2, 5]
- name: only the last dart counts
  replace: { "total += board": "total = board" }
  steps: [game]
  hints: [last dart's score alone]
  costs: [24, 30]
- name: darts tossed again before scoring
  replace: { "total += board": "dart.toss(size, size); total += board" }
  steps: [game]
  hints: [tossed just once]
- name: a total without a label
  replace: { "`Total: ${total}`": "String(total)" }
  steps: [game]
  hints: [Add a word]
  costs: [2, 5]
- name: a total in the wrong quotes
  replace: { "`Total: ${total}`": '"Total: ${total}"' }
  steps: [game]
  hints: [backticks]
- name: a total that is only printed
  bodies: { drawTotal: 'console.log("Total:", total);' }
  steps: [game]
  hints: [console.log does not draw]
- name: a total below the canvas
  replace: { "size + LABEL_DROP": "size + 70" }
  steps: [game]
  hints: [outside the canvas]
  costs: [24, 30]
- name: a game that is not exported
  replace: { "export function playDarts": "function playDarts" }
  steps: [game]
  says: does not export playDarts
  hints: [export]
  deduction: does-not-run
- name: darts tossed within a fixed square
  replace: { "dart.toss(size, size)": "dart.toss(300, 300)" }
  steps: [game]
  hints: [Which parameter]
  costs: [2, 5]
- name: darts that are never tossed
  replace: { "dart.toss(size, size);": "" }
  steps: [game]
  hints: [not been tossed yet]
  costs: [24, 30]
- name: darts that are never drawn
  replace: { "dart.draw(ctx);": "" }
  steps: [game]
  hints: [does not draw it]
  costs: [24, 30]
- name: a return inside the loop
  replace: { "dart.getY());\n  }": "dart.getY()); drawTotal(ctx, size, total); return total; }" }
  steps: [game]
  hints: [what ends it]
- name: one board for every game
  replace:
    "const board = new DartBoard(size, interval);": "board ??= new DartBoard(size, interval);"
    "const LABEL_COLOR": "let board: DartBoard | undefined; const LABEL_COLOR"
  steps: [game]
  hints: [just as they are]
  costs: [2, 5]
- name: a total that is kept between games
  replace:
    "  let total = 0;": ""
    "const LABEL_COLOR": "let total = 0; const LABEL_COLOR"
  steps: [game]
  hints: [the game before]
- name: darts scored before they are tossed
  replace:
    "total += board.score(dart.getX(), dart.getY());": ""
    "dart.toss(size, size);": "total += board.score(dart.getX(), dart.getY()); dart.toss(size, size);"
  steps: [game]
  hints: [scored before it is tossed]
  costs: [24, 30]
- name: getX twice
  replace: { "dart.getY())": "dart.getX())" }
  steps: [game]
  hints: [other places]
  costs: [24, 30]
- name: a right total shown, and 0 returned
  replace: { "return total;": "return 0;" }
  steps: [game]
  hints: [not the sum]
  costs: [2, 5]
- name: a white total on the bare strip
  replace: { 'LABEL_COLOR = "#1d3d63"': 'LABEL_COLOR = "white"' }
  steps: [game]
  hints: [colour of what lies behind]
  costs: [24, 30]
- name: a total at a fixed height
  replace: { "size + LABEL_DROP": "329" }
  steps: [game]
  hints: [Work its place out from size]
  costs: [2, 5]
- name: a total centred on the left edge
  replace: { "size / 2, size + LABEL_DROP": "0, size + LABEL_DROP" }
  steps: [game]
  hints: [Part of the text is outside]
  costs: [2, 5]
- name: running totals on top of each other
  replace: { "dart.getY());\n  }\n\n  drawTotal(ctx, size, total);": "dart.getY()); drawTotal(ctx, size, total); }" }
  steps: [game]
  hints: [on top of the last]
- name: the total drawn before the darts
  replace:
    "  drawTotal(ctx, size, total);": ""
    "let total = 0;": "let total = 0; drawTotal(ctx, size, total);"
  steps: [game]
  hints: [after all three scores]
- name: a board that leaves the canvas moved for the darts and the total
  replace:
    "for (let ring": "ctx.translate(centre, centre); for (let ring"
    "ctx.arc(centre, centre,": "ctx.arc(0, 0,"
  steps: [game]
  hints: [leaves the canvas moved]
- name: a label without its number
  replace: { "`Total: ${total}`": '"Total:"' }
  steps: [game]
  hints: [no number in it]
- name: a label that is undefined
  replace: { "`Total: ${total}`": "`${DART_COLORS[3]} ${total}`" }
  steps: [game]
  hints: [Add a word]
- name: a backdrop over the whole game
  replace: { "  drawTotal(ctx, size, total);": 'ctx.fillStyle = "ivory"; ctx.fillRect(0, 0, size, size + 40); drawTotal(ctx, size, total);' }
  steps: [game]
  hints: [A background]
  costs: [24, 30]
- name: the outer ring's points at index -1
  replace: { "return OUTER_POINTS;": "return [OUTER_POINTS][-1];" }
  steps: [scoring]
  hints: [gives undefined]

# Games that are plainly broken, though each dart gets its right score.
- name: every dart on an edge
  replace: { "Math.random() * maxX": "Math.round(Math.random()) * maxX" }
  steps: [dart, game]
  hints: [rounded before it is stretched]
  costs: [24, 24]
- name: every dart on the rim
  bodies: { Dart.toss: "const angle = Math.random() * 2 * Math.PI; this.x = maxX * (1 + Math.cos(angle)) / 2; this.y = maxY * (1 + Math.sin(angle)) / 2;" }
  steps: [dart, game]
  hints: [likelier than others]
  costs: [24, 24]
- name: tosses that overshoot, and are pulled back to the edge
  bodies: { Dart.toss: "this.x = Math.min(maxX, Math.random() * maxX * maxY); this.y = Math.min(maxY, Math.random() * maxY);" }
  steps: [dart, game]
  hints: [likelier than others]
  costs: [24, 24]
- name: darts tossed within the radius
  replace: { "dart.toss(size, size)": "dart.toss(size / 2, size / 2)" }
  steps: [game]
  hints: [Which parameter]
  costs: [24, 24]

# Boards that do not stay as they were.
- name: a draw that uses up the size
  replace:
    "private readonly size: number;": "private size: number;"
    "centre, this.radiusOf(ring), 0": "centre, this.size / 2, 0"
    "ctx.fill();": "ctx.fill(); if (ring < BULLSEYE) this.size -= this.interval;"
  steps: [scoring, game]
  hints: [Drawing the board changes it]
  costs: [24, 24]
- name: one size shared by all boards
  replace:
    "private readonly size: number;": "private static shared: number; private get size(): number { return DartBoard.shared; }"
    "this.size = size;": "DartBoard.shared = size;"
  steps: [scoring]
  hints: [One board changes another]
  costs: [2, 5]

# Only a long game finds these.
- name: a long game, with no label for a total of 0
  replace: { "  drawTotal(ctx, size, total);": "if (total) drawTotal(ctx, size, total);" }
  steps: [game]
  says: a total of 0 on the canvas
  costs: [3, 3]
- name: a long game, with equal scores counted once
  replace:
    "let total = 0;": "let total = 0; const seen = new Set<number>();"
    "total += board.score(dart.getX(), dart.getY());": "const points = board.score(dart.getX(), dart.getY()); if (points > 10 && seen.has(points)) continue; seen.add(points); total += points;"
  steps: [game]
  says: this short game still goes wrong
  costs: [3, 4]
