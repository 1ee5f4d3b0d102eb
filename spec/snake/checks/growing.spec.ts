import { checksFor, demandAnswer } from "../../../grader/checks/check";
import type { SnakeCode } from "../api";
import { bodyIn, cells, demandBody, overlaps } from "../judges/cells";

const check = checksFor<SnakeCode>("growing");

check(
  "growing-next-move",
  "a snake grows by one cell at the move after each meal",
  ({ code: { Snake }, lastCall }) => {
    const [snake, unfed] = [0, 1].map(() => new Snake(cells([5, 5], [4, 5]), "right"));
    const cases: [action: "grow" | "move", extra: number, hint: string][] = [
      ["grow", 0, "grow only remembers the meal. The snake gets longer when it next moves."],
      ["move", 1, "A move puts a head on and takes the tail off. Which half should a meal skip?"],
      ["move", 1, "One meal is one cell. Once the snake has grown, it must forget the meal."],
      ["grow", 1, "grow only remembers the meal. The snake gets longer when it next moves."],
      ["move", 2, "A second meal works just as the first did."],
    ];
    for (const [action, extra, hint] of cases) {
      if (action === "move") unfed.move();
      const expected = bodyIn(unfed.getBody()).length + extra;
      snake[action]();
      demandAnswer(bodyIn(snake.getBody()).length, expected, () => ({
        called: `${lastCall()}.length`,
        member: `Snake.${action}`,
        mistakes: [[true, hint]],
      }));
    }
    const fed = new Snake(cells([5, 5], [4, 5]), "right");
    fed.grow();
    fed.move();
    demandAnswer(bodyIn(fed.getBody()).slice(1), cells([5, 5], [4, 5]), () => ({
      called: `${lastCall()}.slice(1)`,
      member: "Snake.move",
      mistakes: [[true, "While the snake grows, all of its old cells stay where they are."]],
    }));
  },
);

check(
  "growing-occupies",
  "a snake occupies each of its cells, and no other",
  ({ code: { Snake } }) => {
    const body = cells([5, 5], [4, 5], [4, 6]);
    const snake = new Snake(body, "right");
    for (const cell of [body[1], body[0], body[2]]) {
      demandAnswer(snake.occupies(cell), true, () => ({
        mistakes: [
          [
            cell === body[1],
            "Two objects are === only if they are the very same object. Compare their x and y.",
          ],
          [true, "Does your loop look at every cell, from the first to the last?"],
        ],
      }));
    }
    for (const cell of cells([5, 6], [4, 9], [9, 5], [6, 4])) {
      demandAnswer(snake.occupies(cell), false, () => ({
        mistakes: [[true, "One part of the snake must match in both x and y."]],
      }));
    }
  },
);

check(
  "growing-bite",
  "a snake has bitten itself when its head is on another of its cells",
  ({ code: { Snake } }) => {
    for (const body of [cells([5, 5]), cells([5, 5], [4, 5], [4, 6], [5, 6])]) {
      const whole = new Snake(body, "right");
      demandAnswer(whole.hasBittenItself(), false, () => ({
        mistakes: [
          [
            body.length === 1,
            "The head is always on its own cell. Compare it with the other cells only.",
          ],
          [true, "A bite needs both x and y to match."],
        ],
      }));
      demandBody(whole.getBody(), body, "Snake.hasBittenItself", () => [
        [
          true,
          "Asking about a bite has changed the body. slice makes a copy; splice, shift and pop change the list itself.",
        ],
      ]);
    }
    const ring = cells([5, 6], [4, 6], [4, 5], [5, 5], [6, 5]);
    for (const body of [[...ring, { x: 7, y: 5 }], ring]) {
      const moved = new Snake(body, "up");
      moved.move();
      // Where a wrong move misses the body, a snake is made in the bitten position instead.
      const snake = overlaps(bodyIn(moved.getBody()))
        ? moved
        : new Snake([{ x: 5, y: 5 }, ...body.slice(0, -1)], "up");
      demandAnswer(snake.hasBittenItself(), true, () => ({
        mistakes: [
          [body === ring, "The tail is part of the snake too. Does your loop reach the last cell?"],
          [
            true,
            "Two objects are === only if they are the very same object. Compare their x and y.",
          ],
        ],
      }));
    }
  },
);

check("growing-tail", "the cell that the tail is just leaving is safe", ({ code: { Snake } }) => {
  for (const isGrowing of [false, true]) {
    const snake = new Snake(cells([4, 5], [4, 6], [5, 6], [5, 5]), "up");
    if (isGrowing) snake.grow();
    snake.steer("right");
    snake.move();
    // Judged by the body that the move really left, since other checks charge a wrong one.
    const expected = overlaps(bodyIn(snake.getBody()));
    demandAnswer(snake.hasBittenItself(), expected, () => ({
      mistakes: [
        [
          !expected,
          "The tail moves on in the same move. Look for a bite after the tail has come off.",
        ],
        [true, "A growing snake's tail stays where it is."],
      ],
    }));
  }
});
