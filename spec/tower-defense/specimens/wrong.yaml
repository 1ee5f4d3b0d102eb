# Mistakes that learners make. docs/assignments.md explains the fields.

- name: a speed for each step
  replace: { " * sprite.speedShare * seconds": " * sprite.speedShare" }
  steps: [homing]
  says: small part of a second
- name: afflictions ignored
  replace: { " * sprite.speedShare": "" }
  steps: [homing]
  says: speedShare
- name: waiting to land exactly on the target
  replace: { "step >= distanceBetween(sprite, this.target)": "distanceBetween(sprite, this.target) === 0" }
  steps: [homing]
  says: seldom lands exactly
- name: a part left out of the table
  replace: { "    slowEffect(),\n": "" }
  steps: [slowing]
  says: only the parts in the table
- name: the least far along
  replace: { "second.travelled - first.travelled": "first.travelled - second.travelled" }
  steps: [aiming]
  says: Which way round
- name: the furthest from the tower
  replace: { "second.travelled - first.travelled": "Math.hypot(second.x - sprite.x, second.y - sprite.y) - Math.hypot(first.x - sprite.x, first.y - sprite.y)" }
  steps: [aiming]
  says: how far an enemy has travelled
- name: firing at nothing
  replace: { "sprite.holdsFire = target === undefined;": "" }
  steps: [aiming]
  says: holdsFire
- name: a misspelt type
  replace: { 'type: "FurthestRotation"': 'type: "FarthestRotation"' }
  steps: [aiming]
  says: exactly as in the handout
- name: a slowing that does not fade
  bodies: { Slowing.speedShare: "return this.factor;" }
  steps: [slowing]
  says: equally slow
- name: one slowing shared by all hits
  replace: { "new Slowing(values.Factor, values.Duration)": "(shared ??= new Slowing(values.Factor, values.Duration))", "const SHORTEST_DURATION": "let shared: Slowing | undefined;\nconst SHORTEST_DURATION" }
  steps: [slowing]
  says: an affliction of its own
- name: more than, for at least
  replace: { ">= values.Amount": "> values.Amount" }
  steps: [rules]
  says: includes the amount itself
- name: fractions of a coin
  replace: { "Math.floor((controls": "((controls" }
  steps: [rules]
  says: rounded down
- name: a status that takes time
  replace: { "this.statusAfter(0)": "this.statusAfter(1)" }
  steps: [text-player]
  says: without letting time pass
- name: a reason of the player's own
  replace: { "outcome.reason": '"No."' }
  steps: [text-player]
  says: Pass its reason on
- name: a shop of one tower
  replace: { "getTowersOnSale().map(": "getTowersOnSale().slice(0, 1).map(" }
  steps: [text-player]
  says: several towers
- name: a freeze that speeds it up
  replace: { "this.speed * sprite.speedShare": "this.speed / sprite.speedShare" }
  steps: [homing]
  says: A freeze works through
