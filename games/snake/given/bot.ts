// A player that heads for the food, and keeps out of dead ends.
import { GRID_SIZE, TICKS_PER_SECOND } from "./grid";
import type { Cell, Direction, Playable, Scene } from "./grid";

const CELLS = GRID_SIZE * GRID_SIZE;
const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];

/** The bot numbers the cells row by row. */
function numberOf({ x, y }: Cell): number {
  return y * GRID_SIZE + x;
}

/** In the order of DIRECTIONS. */
function around(cell: number): number[] {
  const row = cell - (cell % GRID_SIZE);
  return [
    (cell + CELLS - GRID_SIZE) % CELLS,
    row + ((cell + 1) % GRID_SIZE),
    (cell + GRID_SIZE) % CELLS,
    row + ((cell + GRID_SIZE - 1) % GRID_SIZE),
  ];
}

function movesBetween(cell: number, to: Cell): number {
  const gaps = [Math.abs((cell % GRID_SIZE) - to.x), Math.abs(Math.floor(cell / GRID_SIZE) - to.y)];
  return gaps.reduce((moves, gap) => moves + Math.min(gap, GRID_SIZE - gap), 0);
}

/** How many cells lie open from a first move, counting up to `enough`. A cell of the body opens when the tail has passed it. */
function roomFrom(start: number, opensAfter: Map<number, number>, enough: number): number {
  const moves = new Map([[start, 1]]);
  for (const [cell, count] of moves) {
    if (moves.size >= enough) break;
    for (const next of around(cell)) {
      if (!moves.has(next) && (opensAfter.get(next) ?? 0) <= count + 1) moves.set(next, count + 1);
    }
  }
  return Math.min(moves.size, enough);
}

/** The way to go from here, or undefined if every way is blocked. */
function chooseDirection({ body, food }: Scene): Direction | undefined {
  if (body.length === 0) return undefined;
  // Two moves to spare, in case the snake is growing or is about to.
  const opensAfter = new Map(body.map((cell, index) => [numberOf(cell), body.length - index + 2]));
  const enough = Math.min(2 * body.length + 2, CELLS - body.length);
  return around(numberOf(body[0]))
    .map((cell, index) => ({ cell, direction: DIRECTIONS[index] }))
    .filter(({ cell }) => !opensAfter.has(cell))
    .map(({ cell, direction }) => ({
      direction,
      room: roomFrom(cell, opensAfter, enough),
      moves: food ? movesBetween(cell, food) : 0,
    }))
    .sort((first, second) => second.room - first.room || first.moves - second.moves)
    .at(0)?.direction;
}

export interface BotOptions {
  /** The bot decides about once in this many seconds, and goes straight on in between. At 0, the default, it decides at every cell. */
  reactionSeconds?: number;
  /** It stops after this many foods. */
  foods?: number;
  /** It stops after this long in the game's own time. */
  seconds?: number;
}

export interface BotResult {
  score: number;
  foods: number;
  length: number;
  alive: boolean;
  ticks: number;
}

/** A bot that has not eaten for ten minutes of the game is going in circles. */
const MAX_HUNGRY_TICKS = 600 * TICKS_PER_SECOND;

export class Bot {
  /** The game as the bot last saw it. It stops changing once the bot is done, even in the middle of a tick. */
  public scene: Scene;
  private ticks = 0;
  private fedAt = 0;
  private decidesAt = 0;

  /** @param onCell is told of the scene before each move */
  public constructor(
    private readonly game: Playable,
    private readonly options: BotOptions = {},
    private readonly onCell?: (scene: Scene) => void,
  ) {
    this.scene = game.getScene();
  }

  public isDone(): boolean {
    const { seconds = Infinity } = this.options;
    return (
      this.isSatisfied() ||
      this.ticks >= seconds * TICKS_PER_SECOND ||
      this.ticks - this.fedAt >= MAX_HUNGRY_TICKS
    );
  }

  public tick(): void {
    this.ticks++;
    this.game.tick(() => {
      const isReady = this.ticks >= this.decidesAt;
      if (isReady || this.options.foods !== undefined || this.onCell) this.look();
      if (this.isSatisfied()) return;
      this.onCell?.(this.scene);
      if (!isReady) return;
      // Nobody keeps perfect time, and a bot that did would circle its food for ever.
      const { reactionSeconds } = this.options;
      if (reactionSeconds)
        this.decidesAt =
          this.ticks + Math.round(reactionSeconds * (0.5 + Math.random()) * TICKS_PER_SECOND);
      const direction = chooseDirection(this.scene);
      if (direction) this.game.steer(direction);
    });
    this.look();
  }

  public result(): BotResult {
    const { score, foodsEaten, body, status } = this.scene;
    return {
      score,
      foods: foodsEaten,
      length: body.length,
      alive: status !== "lost",
      ticks: this.ticks,
    };
  }

  private isSatisfied(): boolean {
    return (
      this.scene.status !== "playing" || this.scene.foodsEaten >= (this.options.foods ?? Infinity)
    );
  }

  private look(): void {
    if (this.isSatisfied()) return;
    const scene = this.game.getScene();
    if (scene.foodsEaten > this.scene.foodsEaten) this.fedAt = this.ticks;
    this.scene = scene;
  }
}

/** Lets the bot play a whole game. */
export function playBot(game: Playable, options: BotOptions = {}): BotResult {
  const bot = new Bot(game, options);
  while (!bot.isDone()) bot.tick();
  return bot.result();
}
