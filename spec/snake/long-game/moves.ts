// What the player of a long game sets out to do. Any of these can be left out, and the rest still make a game.
import { asCode, randomWhole } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import type { Cell, Direction } from "bullseye-kit/snake";
import { MAX_CHOICE } from "../api";
import { DIRECTIONS, straight, turned } from "../judges/cells";

export interface Start {
  kind: "start";
  speed: number;
  rate: number;
  /** Without it, the game is one from newGame. */
  position?: { body: Cell[]; heading: Direction; food: Cell };
}

export type Aim = Start | { kind: "eat" } | { kind: "bite" } | { kind: "run"; way: Direction };

/** A move has its own luck, so that its food falls in much the same place when others are left out. */
export type Move = Aim & { luck: number };

const HALF_CHOICE = Math.floor(MAX_CHOICE / 2);
const MEALS_IN_THE_LONGEST = 20;

export function movesFrom(random: Random): Move[] {
  const whole = (low: number, high: number): number => randomWhole(random, low, high);
  const eat: Aim = { kind: "eat" };
  const bite: Aim = { kind: "bite" };
  const start = (least: number, most: number, position?: Start["position"]): Aim => ({
    kind: "start",
    speed: whole(least, most),
    rate: whole(1, HALF_CHOICE),
    position,
  });
  /** A fast game whose snake is four cells from its food. */
  const near = (food: Cell, length: number): Aim => {
    const heading = DIRECTIONS[whole(0, 3)];
    const body = straight(food, heading, length + 4).slice(4);
    return start(HALF_CHOICE, MAX_CHOICE, { body, heading, food });
  };
  const firstWay = DIRECTIONS[whole(0, 3)];
  const meals = Array.from({ length: MEALS_IN_THE_LONGEST }, (_, meal): Aim[] =>
    meal % 5 === 4 ? [eat, { kind: "run", way: turned(firstWay, (meal + 1) / 5) }] : [eat],
  );
  // Chance would seldom put food on each edge, or in a corner.
  const edges = [0, 31].flatMap((edge) => [
    { x: edge, y: whole(1, 30) },
    { x: whole(1, 30), y: edge },
    { x: edge, y: edge },
  ]);
  const aims = [
    ...edges.flatMap((food) => [near(food, whole(1, 3)), eat]),
    ...[start(HALF_CHOICE, MAX_CHOICE), ...meals.flat(), bite],
    ...[start(9, 19), eat, eat],
    ...[near({ x: whole(0, 31), y: whole(0, 31) }, whole(8, 20)), eat, bite],
  ];
  return aims.map((aim) => ({ ...aim, luck: whole(0, 2 ** 30) }));
}

function lineOf(move: Move): string {
  if (move.kind === "eat") return "// time passes, and the snake is steered to the food";
  if (move.kind === "bite") return "// time passes, and the snake is steered into itself";
  if (move.kind === "run") return `// time passes, and the snake goes ${move.way} across the grid`;
  const settings = `new Settings(${move.speed}, ${move.rate})`;
  if (!move.position) return `game = newGame(${settings})`;
  const { body, heading, food } = move.position;
  const snake = `new Snake(${asCode(body)}, ${asCode(heading)})`;
  return `game = new SnakeGame(${settings}, ${snake}, ${asCode(food)})`;
}

/** The moves in words, with one line for those that repeat. */
export function linesOf(moves: Move[]): string[] {
  const lines = moves.map(lineOf);
  return lines.flatMap((line, index) => {
    if (line === lines[index - 1]) return [];
    const next = lines.findIndex((other, later) => later > index && other !== line);
    const count = (next < 0 ? lines.length : next) - index;
    return [count > 1 ? `${line}, ${count} times over` : line];
  });
}
