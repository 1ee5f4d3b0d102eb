import { checksFor, demand, demandAnswer } from "../../../grader/checks/check";
import type { Shortfall, Trial } from "../../../grader/checks/check";
import type { Cell, Direction } from "../../../kit/given/snake/grid";
import type { SnakeCode } from "../api";
import { bodyIn, cells, demandBody, isOnGrid, isSame } from "../judges/cells";

const check = checksFor<SnakeCode>("moving");

/** Where the student's own snake goes from (5, 5), so that a wrong direction is charged once. */
function ownMove(
  { code }: Trial<SnakeCode>,
  heading: Direction,
  from: Cell = { x: 5, y: 5 },
): Cell {
  const snake = new code.Snake([from], heading);
  snake.move();
  return bodyIn(snake.getBody())[0];
}

function headAfter(
  { code }: Trial<SnakeCode>,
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

function demandHead(
  trial: Trial<SnakeCode>,
  head: Cell,
  expected: Cell,
  explain: () => Partial<Shortfall>,
): void {
  demandAnswer(head, expected, () => ({
    called: `${trial.lastCall()}[0]`,
    member: "Snake.steer",
    ...explain(),
  }));
}

check("moving-forward", "a move takes the head one cell the way it is heading", (trial) => {
  const cases: [Direction, Cell][] = [
    ["up", { x: 4, y: 6 }],
    ["down", { x: 4, y: 8 }],
    ["left", { x: 3, y: 7 }],
    ["right", { x: 5, y: 7 }],
  ];
  for (const [heading, expected] of cases) {
    const head = ownMove(trial, heading, { x: 4, y: 7 });
    demandHead(trial, head, expected, () => ({
      member: "Snake.move",
      mistakes: [
        [
          head.x === 4 && head.y === 14 - expected.y && head.y !== 7,
          "Row 0 is the top. Should y grow or shrink going up?",
        ],
        [
          isSame(head, { x: 4, y: 7 }),
          "The head has not moved. The new head belongs at the front of the body.",
        ],
      ],
    }));
  }
});

check("moving-follows", "the body follows the head, and keeps its length", (trial) => {
  const head = ownMove(trial, "right");
  const snake = new trial.code.Snake(cells([5, 5], [4, 5], [4, 6]), "right");
  snake.move();
  demandBody(snake.getBody(), [head, ...cells([5, 5], [4, 5])], "Snake.move", (body) => [
    [body.length > 3, "A move puts a new head on. What must come off?"],
    [
      isSame(body[0], body[1]),
      "Two parts are the same object. Make a new cell for the head, and do not change the old one.",
    ],
    [true, "Only the ends change: a new head goes on the front, and the tail comes off the back."],
  ]);
});

check("moving-wraps", "a snake that leaves the grid comes back at the opposite edge", (trial) => {
  for (const heading of ["right", "left", "down", "up"] as const) {
    const own = ownMove(trial, heading);
    const [dx, dy] = [Math.sign(own.x - 5), Math.sign(own.y - 5)];
    demand(dx !== 0 || dy !== 0, () => ({
      expected: "a snake that moves",
      got: "one that stays where it is",
      member: "Snake.move",
    }));
    // The last cell before the edge, and then the edge itself.
    for (const [from, to] of [
      [1, 0],
      [0, 31],
    ]) {
      const along = (step: number, place: number): number =>
        step === 0 ? 9 : step < 0 ? place : 31 - place;
      const head = ownMove(trial, heading, { x: along(dx, from), y: along(dy, from) });
      demandHead(trial, head, { x: along(dx, to), y: along(dy, to) }, () => ({
        member: "Snake.move",
        mistakes: [
          [
            head.x < 0 || head.y < 0,
            "In JavaScript, -1 % 32 is -1. What could you add first that makes no difference on the grid?",
          ],
          [
            !isOnGrid(head),
            "The columns and rows are numbered from 0 to 31, so 32 is already off the grid.",
          ],
        ],
      }));
    }
  }
});

check(
  "moving-turns",
  "steering changes the way of the next move, and of those after it",
  (trial) => {
    for (const direction of ["left", "right"] as const) {
      const expected = ownMove(trial, direction, ownMove(trial, direction));
      demandHead(
        trial,
        headAfter(trial, cells([5, 5], [5, 6]), "up", direction, "move"),
        expected,
        () => ({
          mistakes: [[true, "steer only remembers the direction. It is move that uses it."]],
        }),
      );
    }
    const expected = ownMove(trial, "down", ownMove(trial, "left"));
    demandHead(
      trial,
      headAfter(trial, cells([5, 5], [5, 6]), "up", "left", "move", "down"),
      expected,
      () => ({
        mistakes: [
          [
            true,
            "After a move to the left, down is a fair turn. Does move bring all of the snake's fields up to date?",
          ],
        ],
      }),
    );
  },
);

check("moving-no-reverse", "a snake cannot reverse, unless it is one cell long", (trial) => {
  const cases: [Direction, Direction, Cell][] = [
    ["up", "down", { x: 5, y: 6 }],
    ["down", "up", { x: 5, y: 4 }],
    ["left", "right", { x: 6, y: 5 }],
    ["right", "left", { x: 4, y: 5 }],
  ];
  for (const [heading, back, neck] of cases) {
    const [onward, backward] = [ownMove(trial, heading), ownMove(trial, back)];
    demandHead(trial, headAfter(trial, [{ x: 5, y: 5 }, neck], heading, back), onward, () => ({
      mistakes: [[true, "Steering back into the neck is ignored, and the snake goes straight on."]],
    }));
    demandHead(trial, headAfter(trial, cells([5, 5]), heading, back), backward, () => ({
      mistakes: [[true, "A snake of one cell has no neck, so it may turn right round."]],
    }));
  }
});

check("moving-quick-turns", "two quick turns inside one cell cannot reverse the snake", (trial) => {
  const cases: [heading: Direction, first: Direction, second: Direction, neck: Cell][] = [
    ["up", "left", "down", { x: 5, y: 6 }],
    ["right", "up", "left", { x: 4, y: 5 }],
  ];
  for (const [heading, first, second, neck] of cases) {
    const expected = ownMove(trial, first);
    demandHead(
      trial,
      headAfter(trial, [{ x: 5, y: 5 }, neck], heading, first, second),
      expected,
      () => ({
        mistakes: [
          [
            true,
            "The snake has not moved since the first turn, so its neck is where it was. Judge a turn against the last move, not the last turn.",
          ],
        ],
      }),
    );
  }
});
