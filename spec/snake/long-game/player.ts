// Plays a long game as the real shell does, by ticks and by steering in beforeStep. It only notes what it sees.
import type { Cell, Direction, Scene } from "bullseye-kit/snake";
import type { SnakeCode, SnakeGame } from "../api";
import type { Move } from "./moves";

/** A scene whose cells are text, as in "3,4 3,5", which is quick to carry out of the sandbox. */
export interface Sight extends Omit<Scene, "body" | "food"> {
  body: string;
  food: string | null;
}

export interface Tick {
  /** For each call of beforeStep: what the game looked like, and how it was then steered. */
  stops: { sight: Sight; keys: Direction[] }[];
  after: Sight;
}

/**
 * Runs inside the sandbox, so it uses only its parameters.
 * @param offsets clockwise, from "up"
 * @returns as JSON, the ticks of each move. A start has one without stops, for the first scene.
 */
export function playMoves(
  { newGame, Settings, Snake, SnakeGame }: SnakeCode,
  moves: Move[],
  offsets: Record<Direction, Cell>,
): string {
  const [mostSteps, mostTicks, runSteps] = [90, 1200, 33];
  const ways = Object.keys(offsets) as Direction[];
  const turned = (way: Direction, quarters: number): Direction =>
    ways[(ways.indexOf(way) + quarters) % 4];
  const diceFrom = (seed: number) => (): number => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
  const sightOf = ({ body, food, score, foodsEaten, speed, status }: Scene): Sight => {
    let cells = "";
    for (const { x, y } of body) cells += ` ${x},${y}`;
    const place = food ? `${food.x},${food.y}` : null;
    return { body: cells.slice(1), food: place, score, foodsEaten, speed, status };
  };
  let game: SnakeGame;
  let going: Direction = "up";

  const wayFor = (move: Move, { body: [head], food }: Scene, { body }: Sight): Direction => {
    if (move.kind === "bite") return turned(going, 1);
    const across = (from: number, to: number): number => 16 - Math.abs(Math.abs(to - from) - 16);
    const costOf = (way: Direction): number => {
      const [x, y] = [(head.x + offsets[way].x + 32) % 32, (head.y + offsets[way].y + 32) % 32];
      if (`${body} `.includes(` ${x},${y} `)) return Infinity;
      if (move.kind === "run") return Number(way !== move.way);
      return food ? across(x, food.x) + across(y, food.y) : 0;
    };
    const open = [going, turned(going, 1), turned(going, 3)];
    const costs = open.map(costOf);
    return open[costs.indexOf(Math.min(...costs))] ?? going;
  };

  /** Each way of pressing the keys leaves the snake going this way, by the rules. */
  const keysFor = (way: Direction, length: number, roll: number): Direction[] => {
    if (roll < 0.1 && length > 1) return [way, turned(going, 2)];
    if (roll < 0.2) return [turned(way, 1), way];
    return way === going && roll < 0.9 ? [] : [way];
  };

  const log: Tick[][] = [];
  for (const move of moves) {
    Math.random = diceFrom(move.luck);
    if (move.kind === "start") {
      const [settings, from] = [new Settings(move.speed, move.rate), move.position];
      going = from?.heading ?? "up";
      game = from
        ? new SnakeGame(settings, new Snake(from.body, going), from.food)
        : newGame(settings);
      log.push([{ stops: [], after: sightOf(game.getScene()) }]);
      continue;
    }
    const [roll, ticks] = [diceFrom(-move.luck), [] as Tick[]];
    const eatenBefore = log[log.length - 1].at(-1)?.after.foodsEaten;
    log.push(ticks);
    for (let steps = 0, isDone = false; !isDone;) {
      const stops: Tick["stops"] = [];
      game!.tick(() => {
        const scene = game.getScene();
        const sight = sightOf(scene);
        const way = wayFor(move, scene, sight);
        const keys = keysFor(way, scene.body.length, roll());
        for (const key of keys) game.steer(key);
        going = way;
        stops.push({ sight, keys });
      });
      const after = sightOf(game!.getScene());
      const wasOver = ticks.length > 0 && ticks[ticks.length - 1].after.status !== "playing";
      ticks.push({ stops, after });
      steps += stops.length;
      // By now the referee has seen what is wrong with a game that gets nowhere.
      if (steps > mostSteps || ticks.length > mostTicks) return JSON.stringify(log);
      // One tick more shows whether a game that is over stays as it is.
      if (after.status !== "playing") isDone = wasOver;
      else if (move.kind === "eat") isDone = after.foodsEaten !== eatenBefore;
      else isDone = steps >= (move.kind === "run" ? runSteps : 8);
    }
  }
  return JSON.stringify(log);
}
