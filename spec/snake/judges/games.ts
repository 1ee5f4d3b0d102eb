// Sets up games. What to expect is read from the student's own Snake and Settings, so that their mistakes are not charged again.
import { checksFor } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import type { Cell, Direction } from "bullseye-kit/snake";
import type { Settings, Snake, SnakeCode, SnakeGame } from "../api";
import { bodyIn } from "./cells";

export const START: Cell = { x: 3, y: 7 };
export const FAR_AWAY: Cell = { x: 20, y: 25 };
/** A snake from START stays this side of the edge, whose wrapping is judged elsewhere. */
export const MOST_STEPS = 27;

/** Where the student's own snake has its head after 0, 1, 2... moves to the right from START. */
export function track({ run }: CheckContext<SnakeCode>, moves: number): Cell[] {
  return bodyIn(
    run(
      { called: "snake.move()", member: "Snake.move" },
      ({ Snake }, start, count) => {
        const snake = new Snake([{ ...start }], "right");
        const heads = [start];
        for (let move = 1; move <= count; move++) {
          snake.move();
          const [head] = snake.getBody();
          heads[move] = { x: head?.x, y: head?.y };
        }
        return heads;
      },
      START,
      moves,
    ),
  );
}

/** A wrong `occupies` or `hasBittenItself` would spoil every game. An earlier step has charged it, so here it is mended. */
function mendSnake({ run }: CheckContext<SnakeCode>): void {
  run({ called: "snake.hasBittenItself()", member: "Snake.hasBittenItself" }, ({ Snake }) => {
    const snakeOf = (length: number): Snake =>
      new Snake(
        [5, 4, 3].slice(0, length).map((x) => ({ x, y: 1 })),
        "right",
      );
    const isAt =
      (cell: Cell) =>
      (part: Cell): boolean =>
        part.x === cell.x && part.y === cell.y;
    const isFalselyBitten = [1, 3].map(snakeOf).some((snake) => {
      snake.move();
      const { length } = snake.getBody();
      return snake.hasBittenItself() || snake.getBody().length !== length;
    });
    const prototype = Snake.prototype as Snake;
    if (isFalselyBitten) {
      prototype.hasBittenItself = function (): boolean {
        const [head, ...rest] = this.getBody();
        return rest.some(isAt(head));
      };
    }
    const probes = [3, 4, 5, 6].flatMap((x) => [1, 2].map((y) => ({ x, y })));
    if (probes.some((cell) => snakeOf(3).occupies(cell) !== (cell.x < 6 && cell.y === 1))) {
      prototype.occupies = function (cell: Cell): boolean {
        return this.getBody().some(isAt(cell));
      };
    }
  });
}

/** Declares a check of SnakeGame alone. */
export const gameCheck: ReturnType<typeof checksFor<SnakeCode>> = (id, title, body) =>
  checksFor<SnakeCode>("playing")(id, title, (context) => {
    mendSnake(context);
    return body(context);
  });

export interface Table {
  settings: Settings;
  game: SnakeGame;
}

export function setUp(
  { code }: CheckContext<SnakeCode>,
  speed: number,
  rate: number,
  food: Cell | null,
  body: Cell[] = [START],
  heading: Direction = "right",
): Table {
  const settings = new code.Settings(speed, rate);
  return { settings, game: new code.SnakeGame(settings, new code.Snake(body, heading), food) };
}
