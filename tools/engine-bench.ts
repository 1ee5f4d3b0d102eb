// How long one step of the tower-defense engine takes, as the number of sprites grows at one density.
import { seededRandom } from "../kit/base/random";
import { print } from "../kit/terminal/output";
import { Engine, rule, sketchGame, use } from "../kit/given/tower-defense";

const STEPS = 600;

/** Half of the sprites are enemies that walk, and most of the rest projectiles from the towers among them. */
function crowdedEngine(sprites: number): Engine {
  const random = seededRandom(sprites);
  const side = 50 * Math.sqrt(sprites);
  const game = sketchGame({ enemies: [{ at: { x: 0, y: 0 }, health: 1e9, movement: use("PathMovement", { Speed: 20 }) }], tower: { rotation: use("NearestRotation", { Range: 150 }), effect: use("ChunkHealthEffect") } });
  game.prototypes[1].attack = use("MultipleGunsAttack", { AttackRate: 0.15, BulletPrototypeId: "bullet", ShootingPositions: [0, 120, 240] });
  game.prototypes[2].movement = use("DirectedDistanceMovement", { Speed: 200, Distance: 200 });
  const [level] = game.levels;
  level.waves = Array.from({ length: 0.6 * sprites }, (_, index) => {
    const [x, y] = [random() * side, random() * side];
    return { queue: [index % 6 === 0 ? "tower" : "enemy1"], interval: 1, x, y, path: [{ x: x + 1000, y }] };
  });
  level.rules[0] = rule(use("TemporalCondition", { MarkedTime: 0 }), ...level.waves.map(() => use("SpawnWaveAction")));
  return new Engine(game);
}

export function benchEngine(): number {
  for (const wanted of [1000, 10_000]) {
    const engine = crowdedEngine(wanted);
    engine.execute(3);
    const start = performance.now();
    let sprites = 0;
    for (let step = 0; step < STEPS; step++) sprites += engine.execute(1 / 60).sprites.length;
    print(`${Math.round(sprites / STEPS)} sprites: ${((performance.now() - start) / STEPS).toFixed(2)} ms for a step and its scene`);
  }
  return 0;
}
