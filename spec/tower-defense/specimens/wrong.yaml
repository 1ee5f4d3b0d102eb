# Mistakes that learners make. docs/verify.md explains the fields.

# Homing

- name: a speed for each step
  replace:
    "this.speed * sprite.speedShare * seconds": "this.speed * sprite.speedShare"
  steps: [homing, text-player]
  hints: ["small part of a second"]
  costs: [24, 28]
- name: seconds taken for milliseconds
  replace:
    "this.speed * sprite.speedShare * seconds": "this.speed * sprite.speedShare * seconds / 1000"
  steps: [homing, text-player]
  hints: ["thousand times"]
  costs: [24, 28]
- name: a backwards angle
  replace:
    "angleTo(sprite, this.target)": "angleTo(this.target, sprite)"
  steps: [homing, text-player]
  hints: ["directly away"]
  costs: [24, 28]
- name: radians given to pointFrom
  replace:
    "angleTo(sprite, this.target)": "Math.atan2(this.target.y - sprite.y, this.target.x - sprite.x)"
  steps: [homing, text-player]
  hints: ["radians"]
  costs: [24, 28]
- name: degrees given to cosine and sine
  replace:
    "sprite.moveTo(pointFrom(sprite, sprite.angle, step));": "sprite.moveTo({ x: sprite.x + step * Math.cos(sprite.angle), y: sprite.y + step * Math.sin(sprite.angle) });"
  steps: [homing, text-player]
  hints: ["radians"]
  costs: [24, 24]
- name: atan for atan2
  replace:
    "angleTo(sprite, this.target)": "Math.atan((this.target.y - sprite.y) / (this.target.x - sprite.x)) * 180 / Math.PI"
  steps: [homing]
  hints: ["Math.atan cannot"]
  costs: [8, 14]
- name: the target's x and y exchanged
  replace:
    "x: values.TargetX, y: values.TargetY": "x: values.TargetY, y: values.TargetX"
  steps: [homing, text-player]
  hints: ["x and y exchanged"]
  costs: [24, 28]
- name: TargetX used twice
  replace:
    "y: values.TargetY": "y: values.TargetX"
  steps: [homing, text-player]
  hints: ["used twice"]
  costs: [24, 28]
- name: an angle that is used and never set
  replace:
    "sprite.angle = angleTo(sprite, this.target);": ""
  steps: [homing, text-player]
  hints: ["starts with"]
  costs: [24, 28]
- name: a new place that is thrown away
  replace:
    "sprite.moveTo(pointFrom(sprite, sprite.angle, step));": "pointFrom(sprite, sprite.angle, step);"
  steps: [homing, text-player]
  hints: ["has not moved"]
  costs: [24, 28]
- name: the step given to moveTo
  replace:
    "pointFrom(sprite, sprite.angle": "pointFrom({ x: 0, y: 0 }, sprite.angle"
  steps: [homing, text-player]
  hints: ["corner"]
  costs: [24, 28]
- name: every step from the origin
  replace:
    "pointFrom(sprite, sprite.angle": "pointFrom(sprite.origin, sprite.angle"
  steps: [homing, text-player]
  hints: ["one step and no more"]
  costs: [24, 28]
- name: the full speed on each axis
  replace:
    "sprite.moveTo(pointFrom(sprite, sprite.angle, step));": "sprite.moveTo({ x: sprite.x + step * Math.sign(this.target.x - sprite.x), y: sprite.y + step * Math.sign(this.target.y - sprite.y) });"
  steps: [homing]
  hints: ["on a slant"]
- name: the initial speed for every sprite
  replace:
    "HomingMovement(values.Speed": "HomingMovement(INITIAL.speed"
  steps: [homing]
  hints: ["whatever its Speed"]
- name: the test of arrival reversed
  replace:
    "step >= distance": "step <= distance"
  steps: [homing, text-player]
  hints: ["first move"]
  costs: [24, 28]
- name: never facing its target
  replace:
    "sprite.angle = angleTo(sprite, this.target);": ""
    "sprite, sprite.angle, step": "sprite, angleTo(sprite, this.target), step"
  steps: [homing]
  hints: ["Set the sprite's angle"]
  costs: [2, 5]
- name: flying tail first
  replace:
    "sprite.moveTo(pointFrom(sprite, sprite.angle, step));": "sprite.moveTo(pointFrom(sprite, sprite.angle, step)); sprite.angle += 180;"
  steps: [homing]
  hints: ["tail first"]
  costs: [2, 5]
- name: afflictions ignored
  replace:
    " * sprite.speedShare": ""
  steps: [homing]
  hints: ["as fast as ever"]
  costs: [2, 5]
- name: an affliction that speeds it up
  replace:
    "this.speed * sprite.speedShare": "this.speed / sprite.speedShare"
  steps: [homing]
  hints: ["speeds it up"]
  costs: [2, 5]
- name: speedShare counted twice
  replace:
    "sprite.angle, step)": "sprite.angle, step * sprite.speedShare)"
  steps: [homing]
  hints: ["twice over"]
  costs: [2, 5]
- name: waiting to land exactly on the target
  replace:
    "step >= distanceBetween(sprite, this.target)": "distanceBetween(sprite, this.target) === 0"
  steps: [homing, text-player]
  hints: ["seldom lands exactly"]
  costs: [24, 28]
- name: arriving within two pixels
  replace:
    "step >= distanceBetween(sprite, this.target)": "distanceBetween(sprite, this.target) < 2"
  steps: [homing]
  hints: ["jump right past"]
  costs: [2, 5]
- name: arriving a second early
  replace:
    "step >= distance": "this.speed >= distance"
  steps: [homing]
  hints: ["too early"]
  costs: [4, 14]
- name: never telling the world
  replace:
    "world.arrive(sprite);": ""
  steps: [homing, text-player]
  hints: ["Tell the world"]
  costs: [24, 28]
- name: the way that is left, given to moveTo
  replace:
    "sprite.moveTo(pointFrom(sprite, sprite.angle, step));": "sprite.moveTo(pointFrom(sprite, sprite.angle, step), distanceBetween(sprite, this.target));"
  steps: [homing]
  hints: ["wrong count"]
  costs: [2, 5]

# Aiming

- name: the least far along
  replace:
    "second.travelled - first.travelled": "first.travelled - second.travelled"
  steps: [aiming]
  hints: ["Which way round"]
  costs: [4, 10]
- name: the furthest from the tower
  replace:
    "second.travelled - first.travelled": "Math.hypot(second.x - sprite.x, second.y - sprite.y) - Math.hypot(first.x - sprite.x, first.y - sprite.y)"
  steps: [aiming]
  hints: ["not how far it is from the tower"]
  costs: [4, 10]
- name: the nearest to the tower
  replace:
    "second.travelled - first.travelled": "Math.hypot(first.x - sprite.x, first.y - sprite.y) - Math.hypot(second.x - sprite.x, second.y - sprite.y)"
  steps: [aiming]
  hints: ["not how far it is from the tower"]
  costs: [4, 10]
- name: the furthest to the right
  replace:
    "second.travelled - first.travelled": "second.x - first.x"
  steps: [aiming]
  hints: ["furthest to the right"]
- name: the oldest enemy
  replace:
    "\n      .sort((first, second) => second.travelled - first.travelled)": ""
  steps: [aiming]
  hints: ["place in the list"]
- name: a best distance that is never raised
  bodies:
    FurthestRotation.turn: |2
          let target: Sprite | undefined;
          let most = -1;
          for (const enemy of world.enemiesNear(sprite, this.range)) {
            if (enemy.travelled > most) {
              target = enemy;
            }
          }
          sprite.holdsFire = target === undefined;
          if (target !== undefined) {
            sprite.angle = angleTo(sprite, target);
          }
  steps: [aiming]
  hints: ["place in the list"]
- name: the first enemy skipped
  replace:
    ".enemiesNear(sprite, this.range)": ".enemiesNear(sprite, this.range).filter((_enemy, index, all) => index > 0 || all.length === 1)"
  steps: [aiming]
  hints: ["one of its ends"]
- name: a search that starts from 0
  bodies:
    FurthestRotation.turn: |2
          let target: Sprite | undefined;
          let most = 0;
          for (const enemy of world.enemiesNear(sprite, this.range)) {
            if (enemy.travelled > most) {
              most = enemy.travelled;
              target = enemy;
            }
          }
          sprite.holdsFire = target === undefined;
          if (target !== undefined) {
            sprite.angle = angleTo(sprite, target);
          }
  steps: [aiming]
  hints: ["travelled 0 pixels"]
  costs: [2, 5]
- name: aiming away from the enemy
  replace:
    "angleTo(sprite, target)": "angleTo(target, sprite)"
  steps: [aiming, text-player]
  hints: ["directly away"]
  costs: [24, 28]
- name: aiming in radians
  replace:
    "angleTo(sprite, target)": "Math.atan2(target.y - sprite.y, target.x - sprite.x)"
  steps: [aiming, text-player]
  hints: ["radians"]
  costs: [24, 28]
- name: an aim that is thrown away
  replace:
    "sprite.angle = angleTo(sprite, target)": "angleTo(sprite, target)"
  steps: [aiming, text-player]
  hints: ["not turned at all"]
  costs: [24, 28]
- name: no limit to the range
  replace:
    "sprite, this.range)": "sprite, 5000)"
  steps: [aiming, text-player]
  hints: ["out of range"]
  costs: [24, 28]
- name: the initial range for every tower
  replace:
    "FurthestRotation(values.Range)": "FurthestRotation(INITIAL_RANGE)"
  steps: [aiming]
  hints: ["out of range"]
  costs: [4, 10]
- name: turning bit by bit
  replace:
    "sprite.angle = angleTo(sprite, target)": "sprite.angle += Math.max(-6, Math.min(6, angleTo(sprite, target) - sprite.angle))"
  steps: [aiming]
  hints: ["aim at once"]
  costs: [2, 5]
- name: keeping a target while it is in range
  replace:
    "public readonly range: number;": |-
      public readonly range: number;
        private target?: Sprite;
    "const [target] = world": "const enemies = world"
    "sprite.holdsFire = target": |-
      const target = (this.target = enemies.find((enemy) => enemy === this.target) ?? enemies.at(0));
          sprite.holdsFire = target
  steps: [aiming]
  hints: ["earlier turn"]
  costs: [2, 5]
- name: firing at nothing
  replace:
    "sprite.holdsFire = target === undefined;": ""
  steps: [aiming]
  hints: ["never holds its fire"]
  costs: [2, 5]
- name: holding its fire for good
  replace:
    "sprite.holdsFire = target === undefined;": "if (target === undefined) sprite.holdsFire = true;"
  steps: [aiming, text-player]
  hints: ["for ever"]
  costs: [24, 24]
- name: holdsFire the wrong way round
  replace:
    "sprite.holdsFire = target === undefined;": "sprite.holdsFire = target !== undefined;"
  steps: [aiming, text-player]
  hints: ["just when it should not"]
  costs: [24, 24]
- name: no thought for an empty range
  replace:
    "if (target !== undefined) {": "{"
  steps: [aiming, text-player]
  hints: ["has no value"]
  costs: [14, 28]
  deduction: does-not-run

# Slowing

- name: a slowing that does not fade
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "this.factor"
  steps: [slowing]
  hints: ["equally slow until the end"]
  costs: [4, 10]
- name: an age that never grows
  replace:
    "this.age += seconds;": "this.age = seconds;"
  steps: [slowing]
  hints: ["equally slow for ever"]
  costs: [4, 10]
- name: Factor as the share that is lost
  replace:
    "this.factor = factor;": "this.factor = 1 - factor;"
  steps: [slowing]
  hints: ["share that is lost"]
  costs: [4, 10]
- name: a slowing that grows
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "1 - ((1 - this.factor) * this.age) / this.duration"
  steps: [slowing]
  hints: ["backwards"]
  costs: [4, 10]
- name: a slowing from a standstill
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "this.age / this.duration"
  steps: [slowing]
  hints: ["standstill"]
  costs: [4, 10]
- name: regaining all of the speed on top of Factor
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "this.factor + this.age / this.duration"
  steps: [slowing]
  hints: ["too soon"]
  costs: [4, 10]
- name: an age that is not divided by Duration
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "this.factor + (1 - this.factor) * this.age"
  steps: [slowing]
  hints: ["in one second"]
  costs: [4, 10]
- name: a recovery along a curve
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "this.factor + (1 - this.factor) * (this.age / this.duration) ** 2"
  steps: [slowing]
  hints: ["rise evenly"]
  costs: [4, 10]
- name: regaining Factor, not what was lost
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "this.factor + (this.factor * this.age) / this.duration"
  steps: [slowing]
  hints: ["by hand"]
  costs: [3, 10]
- name: update that says whether it is over
  replace:
    "this.age < this.duration": "this.age >= this.duration"
  steps: [slowing, text-player]
  hints: ["one move only"]
  costs: [24, 28]
- name: an age that counts calls
  replace:
    "this.age += seconds;": "this.age++;"
  steps: [slowing, text-player]
  hints: ["over in a moment"]
  costs: [24, 28]
- name: an affliction that is never given
  replace:
    "target.afflict(new Slowing(values.Factor, values.Duration))": "new Slowing(values.Factor, values.Duration)"
  steps: [slowing, text-player]
  hints: ["never slowed"]
  costs: [24, 28]
- name: the initial Duration for every hit
  replace:
    "new Slowing(values.Factor, values.Duration)": "new Slowing(values.Factor, INITIAL.duration)"
  steps: [slowing]
  hints: ["whatever the Duration"]
- name: a Factor of 0 taken for none
  replace:
    "this.factor = factor;": "this.factor = factor || INITIAL.factor;"
  steps: [slowing]
  hints: ["Factor of 0"]
  costs: [2, 5]
- name: a slowing that also damages
  replace:
    "target.afflict(new Slowing(values.Factor, values.Duration))": "{ target.damage(1); target.afflict(new Slowing(values.Factor, values.Duration)); }"
  steps: [slowing]
  hints: ["only slows"]
  costs: [2, 5]
- name: one slowing shared by all hits
  replace:
    "new Slowing(values.Factor, values.Duration)": "(shared ??= new Slowing(values.Factor, values.Duration))"
    "const SHORTEST_DURATION": |-
      let shared: Slowing | undefined;
      const SHORTEST_DURATION
  steps: [slowing]
  hints: ["an affliction of its own"]
- name: no effect on an enemy that is slow already
  replace:
    "target.afflict(new Slowing(values.Factor, values.Duration))": "{ if (target.speedShare === 1) target.afflict(new Slowing(values.Factor, values.Duration)); }"
  steps: [slowing]
  hints: ["changes nothing"]
  costs: [2, 5]
- name: hits that multiply
  replace:
    "new Slowing(values.Factor, values.Duration)": "new Slowing(values.Factor * target.speedShare, values.Duration)"
  steps: [slowing]
  hints: ["more than the first"]
  costs: [2, 5]

# Rules

- name: more than, for at least
  replace:
    ">= values.Amount": "> values.Amount"
  steps: [rules]
  hints: ["includes the amount itself"]
  costs: [2, 5]
- name: at most, for at least
  replace:
    ">= values.Amount": "<= values.Amount"
  steps: [rules, text-player]
  hints: ["Which way round"]
  costs: [24, 28]
- name: exactly, for at least
  replace:
    ">= values.Amount": "=== values.Amount"
  steps: [rules, text-player]
  hints: ["more than the amount"]
  costs: [24, 28]
- name: savings in score
  replace:
    "situation.resources": "situation.score"
  steps: [rules, text-player]
  hints: ["looks at another figure"]
  costs: [24, 28]
- name: the initial Amount for every rule
  replace:
    ">= values.Amount": ">= INITIAL.amount"
  steps: [rules, text-player]
  hints: ["another number than Amount"]
  costs: [24, 28]
- name: savings that stay true
  replace:
    "({ holds: (situation) => situation.resources >= values.Amount })": "{ let isMet = false; return { holds: (situation) => (isMet ||= situation.resources >= values.Amount) }; }"
  steps: [rules]
  hints: ["answered before"]
  costs: [2, 5]
- name: fractions of a coin
  replace:
    "Math.floor((controls": "((controls"
  steps: [rules]
  hints: ["Coins are whole"]
  costs: [2, 5]
- name: interest to the nearest coin
  replace:
    "Math.floor((controls": "Math.round((controls"
  steps: [rules]
  hints: ["can round up"]
  costs: [2, 5]
- name: interest rounded up
  replace:
    "Math.floor((controls": "Math.ceil((controls"
  steps: [rules]
  hints: ["can round up"]
  costs: [2, 5]
- name: Percent divided first
  replace:
    "Math.floor((controls.resources * values.Percent) / WHOLE)": "Math.floor(controls.resources * (values.Percent / WHOLE))"
  steps: [rules]
  hints: ["divide last"]
  costs: [2, 5]
- name: the coins divided first
  replace:
    "Math.floor((controls.resources * values.Percent) / WHOLE)": "Math.floor((controls.resources / WHOLE) * values.Percent)"
  steps: [rules]
  hints: ["divide last"]
  costs: [2, 5]
- name: the new total given to alter
  replace:
    "Math.floor((controls.resources * values.Percent) / WHOLE)": "controls.resources + Math.floor((controls.resources * values.Percent) / WHOLE)"
  steps: [rules]
  hints: ["interest only"]
  costs: [2, 5]
- name: Percent as a factor
  replace:
    "Math.floor((controls.resources * values.Percent) / WHOLE)": "controls.resources * values.Percent"
  steps: [rules, text-player]
  hints: ["hundredths"]
  costs: [24, 24]
- name: interest paid in score
  replace:
    "alter(\"resources\"": "alter(\"score\""
  steps: [rules, text-player]
  hints: ["changes another figure"]
  costs: [24, 28]

# The table

- name: a part left out of the table
  replace:
    "slowEffect(), savings": "savings"
  steps: [slowing, text-player]
  hints: ["only the parts in the table"]
  costs: [24, 24]
- name: a misspelt type
  replace:
    "type: \"FurthestRotation\"": "type: \"FarthestRotation\""
  steps: [aiming, text-player]
  hints: ["exactly as in the handout"]
  costs: [24, 24]
- name: a parameter in small letters
  replace:
    "{ Percent: number": "{ percent: number"
    "values.Percent": "values.percent"
  steps: [rules, text-player]
  hints: ["exactly as in the handout"]
  costs: [24, 24]

# The text player

- name: a status that takes time
  replace:
    "this.statusAfter(0)": "this.statusAfter(1)"
  steps: [text-player]
  hints: ["without letting time pass"]
  costs: [2, 5]
- name: lives and coins exchanged
  replace:
    "lives ${lives}, coins ${resources}": "lives ${resources}, coins ${lives}"
  steps: [text-player]
  hints: ["belongs to another"]
  costs: [2, 5]
- name: score and enemies exchanged, numbers first
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`${this.engine.getStatus()}: ${lives} lives, ${resources} coins, ${enemies} score, ${score} enemies`"
  steps: [text-player]
  hints: ["belongs to another"]
  costs: [2, 5]
- name: a status without the score
  replace:
    " score ${score},": ""
  steps: [text-player]
  hints: ["all four figures"]
  costs: [2, 5]
- name: every sprite counted as an enemy
  replace:
    ".filter((sprite) => sprite.archetype === \"ENEMY\")": ""
  steps: [text-player]
  hints: ["Count only"]
  costs: [2, 5]
- name: bullets counted as enemies
  replace:
    "=== \"ENEMY\"": "!== \"TOWER\""
  steps: [text-player]
  hints: ["Count only"]
  costs: [2, 5]
- name: a status without the state
  replace:
    "${this.engine.getStatus()}: ": ""
  steps: [text-player]
  hints: ["getStatus()"]
  costs: [2, 5]
- name: a state worked out from the lives
  replace:
    "${this.engine.getStatus()}": "${lives > 0 ? \"playing\" : \"lost\"}"
  steps: [text-player]
  hints: ["getStatus()"]
  costs: [2, 5]
- name: the figures from before the wait
  replace:
    "this.engine.execute(seconds);": |-
      this.engine.execute(0);
          this.engine.execute(seconds);
  steps: [text-player]
  hints: ["stood earlier"]
  costs: [2, 5]
- name: the state from before the wait
  replace:
    "const { lives,": |-
      const state = this.engine.getStatus();
          const { lives,
    "${this.engine.getStatus()}": "${state}"
  steps: [text-player]
  hints: ["stood earlier"]
  costs: [2, 5]
- name: a wait in whole seconds
  replace:
    "this.statusAfter(first)": "this.statusAfter(Math.floor(first))"
  steps: [text-player]
  hints: ["fraction of a second"]
  costs: [2, 5]
- name: a wait that passes twice
  replace:
    "return this.statusAfter(first);": |-
      this.engine.execute(first);
            return this.statusAfter(first);
  steps: [text-player]
  hints: ["passes twice"]
- name: a wait in which nothing happens
  replace:
    "this.statusAfter(first)": "this.statusAfter(0)"
  steps: [text-player]
  hints: ["No time passes"]
  costs: [24, 24]
- name: wait 0 refused
  replace:
    "first >= 0": "first > 0"
  steps: [text-player]
  hints: ["0 seconds is allowed"]
  costs: [2, 5]
- name: a shop of one tower
  replace:
    ".getTowersOnSale()": ".getTowersOnSale().slice(0, 1)"
  steps: [text-player]
  hints: ["several towers"]
  costs: [2, 5]
- name: a shop of what the player can afford
  replace:
    ".getTowersOnSale()": ".getTowersOnSale().filter((offer) => offer.price <= this.engine.execute(0).resources)"
  steps: [text-player]
  hints: ["cannot afford"]
  costs: [2, 5]
- name: ranges for prices
  replace:
    "offer.price": "offer.range"
  steps: [text-player]
  hints: ["prices are missing"]
  costs: [2, 5]
- name: whole offers in the text
  replace:
    "`${offer.prototypeId}: ${offer.price} coins`": "`${offer}`"
  steps: [text-player]
  hints: ["cannot be put into text"]
  costs: [2, 5]
- name: x and y exchanged
  replace:
    "words[0], x, y": "words[0], y, x"
  steps: [text-player]
  hints: ["wrong way round"]
  costs: [24, 24]
- name: always the same tower
  replace:
    "words[0], x, y": "\"archer\", x, y"
  steps: [text-player]
  hints: ["id that was typed"]
  costs: [24, 24]
- name: the whole line in small letters
  replace:
    "line.trim()": "line.trim().toLowerCase()"
  steps: [text-player]
  hints: ["keep its capitals"]
  costs: [2, 5]
- name: a place at 0 refused
  replace:
    "Number.isFinite(x + y)": "x && y && Number.isFinite(x + y)"
  steps: [text-player]
  hints: ["0 is a place"]
  costs: [2, 5]
- name: a placing without the tower's number
  replace:
    " ${outcome.spriteId}": ""
  steps: [text-player]
  hints: ["gives the new tower its number"]
  costs: [2, 5]
- name: a tower placed twice
  replace:
    "return describe(actions.placeTower": |-
      actions.placeTower(words[0], x, y);
            return describe(actions.placeTower
  steps: [text-player]
  hints: ["asked twice"]
  costs: [2, 5]
- name: a reason of the player's own
  replace:
    "outcome.reason": "\"No.\""
  steps: [text-player]
  hints: ["Pass its reason on"]
  costs: [2, 5]
- name: a sale told as a placing
  replace:
    "\"Sold\"": "\"Placed\""
  steps: [text-player]
  hints: ["tell of a sale"]
  costs: [2, 5]
- name: towers numbered from 0
  replace:
    "sellTower(first)": "sellTower(first - 1)"
  steps: [text-player]
  hints: ["another number"]
  costs: [2, 5]
- name: splitting on one space
  replace:
    "split(/\\s+/)": "split(\" \")"
  steps: [text-player]
  hints: ["extra spaces"]
  costs: [2, 5]
- name: a line that is not trimmed
  replace:
    "line.trim()": "line"
  steps: [text-player]
  hints: ["extra spaces"]
  costs: [2, 5]
- name: help without sell
  replace:
    " sell NUMBER,": ""
  steps: [text-player]
  hints: ["missing from your list"]
  costs: [2, 5]
- name: help that names no command
  replace:
    "\"The commands are: status, shop, place TOWER X Y, sell NUMBER, wait SECONDS.\"": "\"Unknown command.\""
  steps: [text-player]
  hints: ["what can be typed"]
  costs: [2, 5]
- name: a command known by its beginning
  replace:
    "verb === \"shop\"": "verb.startsWith(\"shop\")"
  steps: [text-player]
  hints: ["whole word"]
  costs: [2, 5]
- name: sell abc sent to the engine
  replace:
    "\"sell\" && Number.isFinite(first)": "\"sell\" && words.length > 0"
  steps: [text-player]
  hints: ["reaches the engine"]
  costs: [2, 5]
- name: place archer a b sent to the engine
  replace:
    "Number.isFinite(x + y)": "words.length === 3"
  steps: [text-player]
  hints: ["reaches the engine"]
  costs: [2, 5]
- name: only x tested
  replace:
    "Number.isFinite(x + y)": "Number.isFinite(x)"
  steps: [text-player]
  hints: ["reaches the engine"]
  costs: [2, 5]
- name: wait 5abc accepted
  replace:
    "words.map(Number)": "words.map((word) => parseFloat(word))"
  steps: [text-player]
  hints: ["only begins with a number"]
  costs: [2, 5]
- name: wait Infinity sent to the engine
  replace:
    "first >= 0 && Number.isFinite(first)": "first >= 0"
  steps: [text-player]
  hints: ["Infinity is not NaN"]
  costs: [2, 5]
- name: wait Infinity in slices, for ever
  replace:
    "first >= 0 && Number.isFinite(first)": "first >= 0"
    "return this.statusAfter(first);": |-
      for (let left = first; left > 0; left -= 0.05) this.engine.execute(Math.min(0.05, left));
            return this.statusAfter(0);
  steps: [text-player]
  hints: ["Infinity is not NaN"]
  costs: [2, 5]
- name: a wait below 0 sent to the engine
  replace:
    "first >= 0 && ": ""
  steps: [text-player]
  hints: ["backwards"]
  costs: [2, 5]
- name: a missing wait taken for one second
  replace:
    "const [first, x, y]": "const [first = 1, x, y]"
  steps: [text-player]
  hints: ["number of your own"]
  costs: [2, 5]
- name: a usage line for a senseless wait
  replace:
    "return HELP;": "return verb === \"wait\" ? \"Usage: wait SECONDS\" : HELP;"
  steps: [text-player]
  hints: ["same answer as an unknown one"]
  costs: [2, 5]
- name: numbers read with parseInt
  replace:
    "words.map(Number)": "words.map((word) => parseInt(word))"
  steps: [text-player]
  hints: ["fraction of a second"]
  costs: [2, 5]

# These need the real engine, with its levels and its end.
- name: sellTower taken off its object
  replace:
    "return describe(actions.sellTower(first)": "const { sellTower } = actions; return describe(sellTower(first)"
  steps: [text-player]
  says: stopped with TypeError
  hints: [has no value]
  costs: [24, 24]
- name: the shop read once, in the constructor
  replace:
    "private readonly engine: Engine;": 'private readonly engine: Engine; private readonly offers: ReturnType<Engine["getTowersOnSale"]>;'
    "this.engine = engine;": "this.engine = engine; this.offers = engine.getTowersOnSale();"
    "this.engine .getTowersOnSale()": "this.offers"
  steps: [text-player]
  hints: [an earlier level]
  costs: [2, 5]
- name: a reason of the player's own for a place off the field
  replace:
    "return describe(actions.placeTower(": 'return x > 800 || y > 800 ? "Bad place." : describe(actions.placeTower('
  steps: [text-player]
  hints: [Pass its reason on]
  costs: [2, 5]
- name: the towers shown as the enemies
  replace:
    "enemies ${enemies}`": 'towers ${enemies}, enemies ${sprites.filter((each) => each.archetype === "TOWER").length}`'
  steps: [text-player]
  costs: [2, 5]
- name: distances sorted as text
  bodies:
    FurthestRotation.turn: |-
      const enemies = world.enemiesNear(sprite, this.range);
      const most = enemies.map((enemy) => enemy.travelled).sort().at(-1);
      const target = enemies.find((enemy) => enemy.travelled === most);
      sprite.holdsFire = !target;
      if (target) sprite.angle = angleTo(sprite, target);
  steps: [aiming]
  hints: [as text]
  costs: [4, 10]

# Only a long game finds these.
- name: a long game, with one range shared by all towers
  replace:
    "const INITIAL_RANGE = 150;": "const INITIAL_RANGE = 150; let latest = 0;"
    "this.range = range;": "this.range = latest = range;"
    "sprite, this.range)": "sprite, latest)"
  steps: [rules]
  says: has in its range
  costs: [3, 3]
- name: a long game, with a slowed enemy that stops counting its way
  replace:
    "sprite.moveTo(pointFrom(sprite, sprite.angle, step));": "sprite.moveTo(pointFrom(sprite, sprite.angle, step), this.speed * seconds);"
  steps: [rules]
  says: a travelled of
  costs: [3, 3]
- name: a long game, with a refused sale remembered as sold
  replace:
    "private readonly engine: Engine;": "private readonly engine: Engine; private readonly sold: number[] = [];"
    "return describe(actions.sellTower(first)": 'if (this.sold.includes(first)) return "Sold already."; this.sold.push(first); return describe(actions.sellTower(first)'
  steps: [text-player]
  says: this short game still goes wrong
  costs: [2, 2]
