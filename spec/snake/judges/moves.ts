// Moves a snake. What to expect of steering and growing is read from the student's own move, so that a wrong one is charged once.
import { asCode } from "bullseye-kit/basics";
import type { CheckContext } from "bullseye-kit/checks";
import type { Cell, Direction } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { bodyIn, cells, isSame } from "./cells";

export const MIDDLE: Cell = { x: 5, y: 5 };

export function headAfter(
  { code }: CheckContext<SnakeCode>,
  body: Cell[],
  heading: Direction,
  ...actions: (Direction | "move")[]
): Cell {
  const snake = new code.Snake(body, heading);
  for (const action of [...actions, "move" as const]) {
    if (action === "move") snake.move();
    else snake.steer(action);
  }
  return bodyIn(snake.getBody())[0];
}

export function ownMove(
  context: CheckContext<SnakeCode>,
  heading: Direction,
  from: Cell = MIDDLE,
): Cell {
  return headAfter(context, [from], heading);
}

/** Whether a plain move takes the head to a new cell, and the body after it. */
export function follows({ code }: CheckContext<SnakeCode>): boolean {
  const snake = new code.Snake(cells([5, 5], [4, 5], [4, 6]), "right");
  snake.move();
  const [head, ...rest] = bodyIn(snake.getBody());
  return !isSame(head, MIDDLE) && asCode(rest) === asCode(cells([5, 5], [4, 5]));
}
