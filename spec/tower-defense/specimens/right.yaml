# Unusual ways to meet the handout. Each must keep every point, style included.

# Parts

- name: homing by vectors
  replace:
    "  pointFrom,\n": ""
    ? |-
      const step = this.speed * sprite.speedShare * seconds;
          if (step >= distanceBetween(sprite, this.target)) {
            sprite.moveTo(this.target);
            world.arrive(sprite);
          } else {
            sprite.angle = angleTo(sprite, this.target);
            sprite.moveTo(pointFrom(sprite, sprite.angle, step));
          }
    : |-
      const [dx, dy] = [this.target.x - sprite.x, this.target.y - sprite.y];
          const share = Math.min(1, (this.speed * sprite.speedShare * seconds) / Math.hypot(dx, dy));
          sprite.angle = angleTo(sprite, this.target);
          sprite.moveTo({ x: sprite.x + dx * share, y: sprite.y + dy * share });
          if (distanceBetween(sprite, this.target) < 1) {
            world.arrive(sprite);
          }
- name: homing with angles from 0 to 360
  replace:
    "angleTo(sprite, this.target)": "(angleTo(sprite, this.target) + FULL_TURN) % FULL_TURN"
    "const INITIAL = { speed": |-
      const FULL_TURN = 360;
      const INITIAL = { speed
- name: homing that goes by the distance travelled
  replace:
    ? |-
      const step = this.speed * sprite.speedShare * seconds;
          if (step >= distanceBetween(sprite, this.target)) {
            sprite.moveTo(this.target);
            world.arrive(sprite);
          } else {
            sprite.angle = angleTo(sprite, this.target);
            sprite.moveTo(pointFrom(sprite, sprite.angle, step));
          }
    : |-
      const come = sprite.travelled + this.speed * sprite.speedShare * seconds;
          sprite.angle = angleTo(sprite.origin, this.target);
          sprite.moveTo(pointFrom(sprite.origin, sprite.angle, come));
          if (come >= distanceBetween(sprite.origin, this.target)) {
            world.arrive(sprite);
          }
- name: homing that arrives in the move after it lands
  replace:
    ? |-
      const step = this.speed * sprite.speedShare * seconds;
          if (step >= distanceBetween(sprite, this.target)) {
            sprite.moveTo(this.target);
            world.arrive(sprite);
          } else {
            sprite.angle = angleTo(sprite, this.target);
            sprite.moveTo(pointFrom(sprite, sprite.angle, step));
          }
    : |-
      const left = distanceBetween(sprite, this.target);
          if (left < 1) {
            world.arrive(sprite);
            return;
          }
          const step = Math.min(left, this.speed * sprite.speedShare * seconds);
          sprite.angle = angleTo(sprite, this.target);
          sprite.moveTo(pointFrom(sprite, sprite.angle, step));
- name: homing that arrives without the last step
  replace:
    "      sprite.moveTo(this.target);\n": ""
- name: a parameter of the student's own
  replace:
    "Speed: numberField(\"pixels per second\", INITIAL.speed),": |-
      Boost: numberField("times", 1),
            Speed: numberField("pixels per second", INITIAL.speed),
    "HomingMovement(values.Speed,": "HomingMovement(values.Speed * values.Boost,"
- name: aiming by a loop from -1
  replace:
    ? |-
      const [target] = world
            .enemiesNear(sprite, this.range)
            .sort((first, second) => second.travelled - first.travelled);
          sprite.holdsFire = target === undefined;
          if (target !== undefined) {
            sprite.angle = angleTo(sprite, target);
          }
    : |-
      let target: Sprite | undefined;
          let most = -1;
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
- name: aiming by a loop from 0 that lets the newest win a tie
  replace:
    ? |-
      const [target] = world
            .enemiesNear(sprite, this.range)
            .sort((first, second) => second.travelled - first.travelled);
          sprite.holdsFire = target === undefined;
          if (target !== undefined) {
            sprite.angle = angleTo(sprite, target);
          }
    : |-
      let target: Sprite | undefined;
          let most = 0;
          for (const enemy of world.enemiesNear(sprite, this.range)) {
            if (enemy.travelled >= most) {
              most = enemy.travelled;
              target = enemy;
            }
          }
          sprite.holdsFire = target === undefined;
          if (target !== undefined) {
            sprite.angle = angleTo(sprite, target);
          }
- name: aiming by reduce
  replace:
    ? |-
      const [target] = world
            .enemiesNear(sprite, this.range)
            .sort((first, second) => second.travelled - first.travelled);
          sprite.holdsFire = target === undefined;
          if (target !== undefined) {
            sprite.angle = angleTo(sprite, target);
          }
    : |-
      const enemies = world.enemiesNear(sprite, this.range);
          sprite.holdsFire = enemies.length === 0;
          if (!sprite.holdsFire) {
            const leader = enemies.reduce((best, next) => (next.travelled > best.travelled ? next : best));
            sprite.angle = angleTo(sprite, leader);
          }
- name: a tower that turns back when it is idle
  replace:
    "sprite.angle = angleTo(sprite, target);\n    }": |-
      sprite.angle = angleTo(sprite, target);
          } else {
            sprite.angle = 0;
          }
- name: a rotation that keeps its range private
  replace:
    "public readonly range: number;": "private readonly reach: number;"
    "  /** Public, so that the player can draw its circle. */\n": ""
    "this.range = range;": "this.reach = range;"
    "sprite, this.range)": "sprite, this.reach)"
- name: a slowing that counts down
  replace:
    "private age = 0;": "private left: number;"
    "this.duration = duration;": |-
      this.duration = duration;
          this.left = duration;
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "1 - ((1 - this.factor) * this.left) / this.duration"
    "this.age += seconds;": "this.left -= seconds;"
    "this.age < this.duration": "this.left > 0"
    "its age": "the time that is left"
- name: a slowing that adds up its share
  replace:
    "private age = 0;": "private regained = 0;"
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "this.factor + this.regained"
    "this.age += seconds;": "this.regained += ((1 - this.factor) * seconds) / this.duration;"
    "this.age < this.duration": "this.speedShare() < 1"
    "its age": "what it has regained"
- name: a slowing that stays on at full speed
  replace:
    "this.factor + ((1 - this.factor) * this.age) / this.duration": "Math.min(1, this.factor + ((1 - this.factor) * this.age) / this.duration)"
    "return this.age < this.duration;": "return true;"
- name: interest as the new total less the old
  replace:
    "Math.floor((controls.resources * values.Percent) / WHOLE)": "Math.floor((controls.resources * (WHOLE + values.Percent)) / WHOLE) - controls.resources"
- name: a table in another order, with a part to spare
  replace:
    "[homingMovement(), furthestRotation(), slowEffect(), savingsCondition(), interestAction()]": "[interestAction(), savingsCondition(), slowEffect(), furthestRotation(), homingMovement(), { ...slowEffect(), type: \"Chill\" }]"

# Answers

- name: a status on several lines
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`Enemies: ${enemies}\\nLives: ${lives}\\nCoins = ${resources}\\nScore: ${score}\\n${this.engine.getStatus().toUpperCase()}`"
- name: a status in padded columns
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`state    ${this.engine.getStatus()}\\nlives    ${lives}\\ncoins    ${resources}\\nscore    ${score}\\nenemies  ${enemies}`"
- name: a status with dots that lead to each figure
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`${this.engine.getStatus()}\\nlives......${lives}\\ncoins......${resources}\\nscore......${score}\\nenemies....${enemies}`"
- name: a status with each number before its word
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`${this.engine.getStatus()} ${lives} lives ${resources} coins ${score} score ${enemies} enemies`"
- name: a status as a sentence
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`You are ${this.engine.getStatus()}, with ${lives} ${lives === 1 ? \"life\" : \"lives\"}, ${resources} coins, a score of ${score}, and ${enemies} enemies about.`"
- name: a status as JSON
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "JSON.stringify({ status: this.engine.getStatus(), score, lives, enemies, coins: resources })"
- name: a status with the level and the time
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`Level ${this.engine.getLevelId()}, ${seconds} s later: ${this.engine.getStatus()} | lives ${lives} | coins ${resources} | score ${score} | enemies on the field: ${enemies}`"
- name: thousands marked with a comma
  replace:
    "coins ${resources}": "coins ${String(resources).replace(/\\B(?=(\\d{3})+$)/g, \",\")}"
    "${offer.price}": "${String(offer.price).replace(/\\B(?=(\\d{3})+$)/g, \",\")}"
- name: prices with a decimal comma
  replace:
    "${offer.price}": "${offer.price.toFixed(2).replace(\".\", \",\")}"
- name: a shop with each price first
  replace:
    "`${offer.prototypeId}: ${offer.price} coins`": "`${offer.price} coins buy one ${offer.prototypeId}`"
- name: a numbered shop on one line, with ranges
  replace:
    "(offer) => `${offer.prototypeId}: ${offer.price} coins`": "(offer, index) => `${index + 1}) ${offer.prototypeId} (range ${offer.range}) costs ${offer.price}`"
    ".join(\"\\n\")": ".join(\"; \")"
- name: a shop with the dearest first
  replace:
    ".getTowersOnSale()": |-
      .getTowersOnSale()
              .sort((one, other) => other.price - one.price)
- name: commands with capitals in the help
  replace:
    "\"The commands are: status, shop, place TOWER X Y, sell NUMBER, wait SECONDS.\"": "\"Commands: Status, Wait, Shop, Place, Sell\""
- name: help that repeats the line
  replace:
    "return HELP;": "return `I do not understand \"${line}\". ${HELP}`;"
- name: deeds told in German
  replace:
    "\"Placed\"": "\"Gebaut:\""
    "\"Sold\"": "\"Verkauft:\""
    "${deed} tower": "${deed} Turm"
- name: a sale without the tower's number
  replace:
    "return describe(actions.sellTower(first), \"Sold\");": |-
      const sale = actions.sellTower(first);
            return sale.ok ? "It is gone, and you have your refund." : sale.reason;
- name: a reason in capitals, inside a sentence
  replace:
    ": outcome.reason": ": `Sorry! ${outcome.reason.toUpperCase()} Try again.`"
- name: commands in any case
  replace:
    "const [verb, ...words] = line.trim().split(/\\s+/);": |-
      const [typed, ...words] = line.trim().split(/\s+/);
          const verb = typed.toLowerCase();
- name: words to spare are refused
  replace:
    "verb === \"status\"": "verb === \"status\" && words.length === 0"
    "verb === \"sell\"": "verb === \"sell\" && words.length === 1"
- name: numbers tested by a pattern
  replace:
    "words.map(Number)": "words.map((word) => (/^\\d+(\\.\\d+)?$/.test(word) ? Number(word) : NaN))"
- name: empty words filtered out
  replace:
    "line.trim().split(/\\s+/)": "line.split(\" \").filter((word) => word !== \"\")"
- name: a place asked about before it is built on
  replace:
    "describe(actions.placeTower(words[0], x, y), \"Placed\")": "actions.refusalToPlace(words[0], x, y) ?? describe(actions.placeTower(words[0], x, y), \"Placed\")"
- name: a wait in small slices
  replace:
    "export class TextPlayer {": |-
      const SLICE = 0.05;

      export class TextPlayer {
    "const { lives, resources, score, sprites } = this.engine.execute(seconds);": |-
      for (let left = seconds; left > 0; left -= SLICE) {
            this.engine.execute(Math.min(SLICE, left));
          }
          const { lives, resources, score, sprites } = this.engine.execute(0);
- name: a wait that lets the engine refuse its number
  replace:
    " && first >= 0 && Number.isFinite(first)) {\n      return this.statusAfter(first);": |-
      ) {
            try {
              return this.statusAfter(first);
            } catch {
              // The engine throws on a senseless number of seconds.
              return HELP;
            }

# Answers that only a reader would understand

- name: a status in several sentences, with numbers on both sides of their words
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`You have ${lives} lives and ${resources} coins. Score = ${score}. ${enemies} enemies are left. The game is ${this.engine.getStatus()}.`"
- name: a status that mixes both orders without commas
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`${this.engine.getStatus()} ${lives} lives ${resources} coins score: ${score} enemies: ${enemies}`"
- name: a status as a table
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`lives coins score enemies\\n${lives} ${resources} ${score} ${enemies}\\n${this.engine.getStatus()}`"
- name: a status with each number under its word
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`${this.engine.getStatus()}\\nLIVES\\n${lives}\\nCOINS\\n${resources}\\nSCORE\\n${score}\\nENEMIES\\n${enemies}`"
- name: a status with small numbers in words
  replace:
    "`${this.engine.getStatus()}: lives ${lives}, coins ${resources}, score ${score}, enemies ${enemies}`": "`${this.engine.getStatus()}: ${lives === 1 ? \"one life\" : `${lives}/99 lives`}, ${resources} coins, score ${score}, ${enemies || \"no\"} enemies`"
- name: a shop that words the dear towers otherwise
  replace:
    "`${offer.prototypeId}: ${offer.price} coins`": "offer.price > this.engine.execute(0).resources ? `Save up ${offer.price} for ${offer.prototypeId}` : `${offer.prototypeId}: ${offer.price}`"
- name: a sale that says what the tower cannot do now
  replace:
    '"Sold"': '"It cannot shoot any more: sold"'
- name: the actions asked for once, in the constructor
  replace:
    "import type { Engine, Outcome }": "import type { ActionsProcessor, Engine, Outcome }"
    "private readonly engine: Engine;": |-
      private readonly engine: Engine;
        private readonly actions: ActionsProcessor;
    "this.engine = engine;": |-
      this.engine = engine;
          this.actions = engine.getActionsProcessor();
    "const actions = this.engine.getActionsProcessor();": "const { actions } = this;"
- name: a shop that is read again when a level begins
  replace:
    "import type { Engine, Outcome }": "import type { Engine, Outcome, TowerOffer }"
    "private readonly engine: Engine;": |-
      private readonly engine: Engine;
        private offers: TowerOffer[];
    "this.engine = engine;": |-
      this.engine = engine;
          this.offers = engine.getTowersOnSale();
    "this.engine .getTowersOnSale()": "this.offers"
    "const enemies = sprites": |-
      if (this.engine.didLevelSwitch()) {
            this.offers = this.engine.getTowersOnSale();
          }
          const enemies = sprites
