// A player who tours the four edges, eats until the snake is long, and then runs into it. Only what would spoil a game is noticed.
import type { Cell, Direction, Scene } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";

export const CHOICE = { speed: 20, rate: 5 };

/**
 * Runs inside the sandbox, so it uses only its parameters.
 * @returns what spoilt the game, or null if nothing did
 */
export function playOneGame(
  { newGame, Settings, problemWith }: SnakeCode,
  choice: typeof CHOICE,
  offsets: Record<Direction, Cell>,
): string | null {
  if ([choice.speed, choice.rate].some((answer) => problemWith(String(answer)) !== null))
    return "a game that does not start, as good answers are refused";
  const game = newGame(new Settings(choice.speed, choice.rate));
  const ways = Object.keys(offsets) as Direction[];
  const look = (): Scene => {
    const { body, food, score, foodsEaten, speed, status } = game.getScene();
    return {
      body: Array.from(body, (cell) => ({ x: cell?.x, y: cell?.y })),
      food,
      score,
      foodsEaten,
      speed,
      status,
    };
  };
  const isAt =
    (cell: Cell) =>
    (other: Cell): boolean =>
      other.x === cell.x && other.y === cell.y;
  const isWithin = ({ x, y }: Cell, margin: number): boolean =>
    Math.min(x, y) >= margin && Math.max(x, y) < 32 - margin;
  let scene = look();
  let heading: Direction = "up";
  const count = { ticks: 0, moves: 0, movesOutside: 0, chancesToSteer: 0 };
  const ahead = (way: Direction): Cell => ({
    x: (scene.body[0].x + offsets[way].x + 32) % 32,
    y: (scene.body[0].y + offsets[way].y + 32) % 32,
  });

  /** Steers, and lets time pass until the snake has moved. */
  const go = (way: Direction, mayEnd: boolean = false): string | undefined => {
    const [[from], to] = [scene.body, ahead(way)];
    heading = way;
    game.steer(way);
    for (
      let wait = 0;
      scene.status === "playing" && scene.body.slice(0, 1).some(isAt(from));
      wait++
    ) {
      if (wait === 60) return "a snake that stands still";
      game.tick(() => count.chancesToSteer++);
      count.ticks++;
      scene = look();
    }
    count.moves++;
    const { body, status, foodsEaten } = scene;
    if (status !== "playing")
      return mayEnd ? undefined : `a game that is ${status} for no reason, at move ${count.moves}`;
    if (body.length === 0) return "a snake that vanishes";
    count.movesOutside = isWithin(body[0], 0) ? 0 : count.movesOutside + 1;
    if (count.movesOutside > 2) return "a snake that leaves the grid for good";
    // Wrapping a cell early or late is a small slip, but a turn is taken even at the edge.
    const across = offsets[way].x === 0 ? "x" : "y";
    const isAstray = isWithin(from, 2)
      ? !isAt(to)(body[0])
      : isWithin(from, 0) && body[0][across] !== from[across];
    if (isAstray) return `a snake that does not go one cell ${way} when it is steered ${way}`;
    if (body.length > 3 + 3 * foodsEaten) return "a snake that grows without eating";
    if (count.moves === 20 && count.ticks <= count.moves)
      return "a snake that races at full speed, whatever the player chose";
    return count.chancesToSteer === 0
      ? "keys that do nothing, as they are read in beforeStep"
      : undefined;
  };

  const clockwise = (): Direction => ways[(ways.indexOf(heading) + 1) % 4];
  const towardsFood = (food: Cell): Direction => {
    const distance = (way: Direction): number => {
      const cell = ahead(way);
      const isSafe =
        !scene.body.some(isAt(cell)) && ways.indexOf(way) !== (ways.indexOf(heading) + 2) % 4;
      return Math.abs(cell.x - food.x) + Math.abs(cell.y - food.y) + (isSafe ? 0 : 1000);
    };
    return ways.reduce((best, way) => (distance(way) < distance(best) ? way : best));
  };

  if (scene.body.length === 0) return "a game without a snake";
  let ticksAtFirst = 0;
  for (const way of ["up", "left", "down", "right"] as const) {
    for (let move = 0; move < 32; move++) {
      const trouble = go(way);
      if (trouble) return trouble;
      if (count.moves === 16) ticksAtFirst = count.ticks;
    }
  }
  for (let [meals, hungry] = [0, 0]; scene.body.length < 6; hungry++) {
    const { food, score } = scene;
    if (!food) return "no food to eat";
    if (hungry > 100) return "food that cannot be eaten, or that never moves on";
    if (meals > 12) return "a snake that does not grow";
    const place = { x: food.x, y: food.y };
    const trouble = go(towardsFood(place));
    if (trouble) return trouble;
    if (scene.food && isAt(place)(scene.food)) continue;
    if (!scene.body.slice(0, 2).some(isAt(place)) && scene.score <= score)
      return "food that jumps away";
    if (!(scene.score > 0) && meals > 1) return "meals that score nothing";
    [meals, hungry] = [meals + 1, 0];
  }
  // The long snake goes once round a wide square, and then round and round one of four cells.
  const ticksBefore = count.ticks;
  for (let move = 0; move < 16; move++) {
    const trouble = go(move % 4 === 0 ? clockwise() : heading);
    if (trouble) return trouble;
  }
  // The progress that was left over can save one tick.
  if (count.ticks - ticksBefore >= ticksAtFirst - 1)
    return "a snake that is no faster after five meals than at the start";
  for (let turn = 0; turn < 6 && scene.status === "playing"; turn++) {
    const trouble = go(clockwise(), true);
    if (trouble) return trouble;
  }
  return scene.status === "playing"
    ? "a snake that runs through itself, so that no game ever ends"
    : null;
}
