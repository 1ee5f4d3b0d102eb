// How long one step of the tower-defense engine takes, as the number of sprites grows at one density.
import type * as Given from "../../games/tower-defense/given";
import { host } from "../../grader";
import { median, seededRandom } from "../../grader/base";
import { inPackage } from "../../grader/node";

const ROUNDS = 15;
const STEPS_PER_ROUND = 60;

let given: typeof Given | undefined;

/** A game is the course's code, which is built when it is first used. */
function givenCode(): typeof Given {
  const file = inPackage("games", "tower-defense", "given", "index.ts");
  return (given ??= host().courseModules(inPackage(), [file], {})[0]() as typeof Given);
}

/** Half of the sprites are enemies that walk, and most of the rest projectiles from the towers among them. */
function crowdedEngine(sprites: number, seed: number): Given.Engine {
  const { Engine, rule, sketchGame, use } = givenCode();
  const random = seededRandom(sprites + seed);
  const side = 50 * Math.sqrt(sprites);
  const game = sketchGame({
    enemies: [{ at: { x: 0, y: 0 }, health: 1e9, movement: use("PathMovement", { Speed: 20 }) }],
    tower: { rotation: use("NearestRotation", { Range: 150 }), effect: use("ChunkHealthEffect") },
  });
  game.prototypes[1].attack = use("MultipleGunsAttack", {
    AttackRate: 0.15,
    BulletPrototypeId: "bullet",
    ShootingPositions: [0, 120, 240],
  });
  game.prototypes[2].movement = use("DirectedDistanceMovement", { Speed: 200, Distance: 200 });
  const [level] = game.levels;
  level.waves = Array.from({ length: 0.6 * sprites }, (_, index) => {
    const [x, y] = [random() * side, random() * side];
    return {
      queue: [index % 6 === 0 ? "tower" : "enemy1"],
      interval: 1,
      x,
      y,
      path: [{ x: x + 1000, y }],
    };
  });
  level.rules[0] = rule(
    use("TemporalCondition", { MarkedTime: 0 }),
    ...level.waves.map(() => use("SpawnWaveAction")),
  );
  return new Engine(game);
}

/**
 * A step with its scene, in the middle one of several rounds. The groups take turns, so that a change in the machine's load meets them all.
 * @param groups the sizes of fields that are stepped together
 */
export function stepTimes(groups: number[][]): { sprites: number; milliseconds: number }[] {
  const runs = groups.map((sizes) => ({
    engines: sizes.map(crowdedEngine),
    times: [] as number[],
    counts: [] as number[],
  }));
  for (const engine of runs.flatMap(({ engines }) => engines)) engine.execute(3);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { engines, times, counts } of runs) {
      const start = performance.now();
      for (let step = 0; step < STEPS_PER_ROUND; step++)
        counts.push(
          engines.reduce((sum, engine) => sum + engine.execute(1 / 60).sprites.length, 0),
        );
      times.push((performance.now() - start) / STEPS_PER_ROUND);
    }
  }
  return runs.map(({ times, counts }) => ({
    sprites: median(counts),
    milliseconds: median(times),
  }));
}
