import { asCode } from "bullseye-kit/basics";
import { checksFor, demand, demandAnswer } from "bullseye-kit/checks";
import type { Mistake } from "bullseye-kit/checks";
import type { Cell } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { bodyIn, cells, demandBody, DIRECTIONS, isSame, next } from "../judges/cells";
import { ownMove } from "../judges/moves";

const check = checksFor<SnakeCode>("moving");

const NOT_MOVED =
  "The head has not moved. A move must leave a new head at the front of the body that the snake keeps.";

check("moving-forward", "a move takes the head one cell the way it is heading", (context) => {
  const from = { x: 4, y: 7 };
  for (const heading of DIRECTIONS) {
    const head = ownMove(context, heading, from);
    demandAnswer(head, next(from, heading), () => {
      const called = `${context.lastCall()}[0]`;
      const heads = DIRECTIONS.map((way) => context.optional(() => ownMove(context, way, from)));
      const goes = (cellFor: (right: Cell, index: number) => Cell): boolean =>
        DIRECTIONS.every((way, index) => isSame(heads[index], cellFor(next(from, way), index)));
      const wrong = DIRECTIONS.filter((way, index) => !isSame(heads[index], next(from, way)));
      const mistakes: Mistake[] = [
        { when: goes(() => from), hint: NOT_MOVED },
        {
          when: goes(({ x, y }) => ({ x, y: 2 * from.y - y })),
          hint: "Row 0 is the top. Should y grow or shrink going up?",
        },
        {
          when: goes(({ x, y }) => ({ x: 2 * from.x - x, y })),
          hint: "Column 0 is on the left. Should x grow or shrink going left?",
        },
        {
          when:
            goes(({ x, y }) => ({ x: y, y: x })) ||
            goes((_right, index) => next(from, DIRECTIONS[3 - index])),
          hint: "x counts columns, across, and y counts rows, down. They have changed places.",
        },
        {
          when: goes(() => head),
          hint: "The snake goes the same way whatever its heading. Does the constructor keep the heading that it is given, and does move use it?",
        },
        {
          when: wrong.length < DIRECTIONS.length,
          hint: "Some headings work, and this one does not. Follow it through move line by line, beside one that works.",
        },
      ];
      return { called, member: "Snake.move", mistakes };
    });
  }
});

check("moving-follows", "the body follows the head, and keeps its length", (context) => {
  const head = ownMove(context, "right");
  const start = cells([5, 5], [4, 5], [4, 6]);
  const snake = new context.code.Snake(start, "right");
  snake.move();
  demandBody(snake.getBody(), [head, start[0], start[1]], "Snake.move", (body) => [
    { when: isSame(head, start[0]), hint: NOT_MOVED },
    { when: body.length > start.length, hint: "A move puts a new head on. What must come off?" },
    {
      when: isSame(body[0], body[1]),
      hint: "The head and the neck are on one cell. Has a cell been changed or overwritten while its old place was still needed?",
    },
    {
      when: isSame(body[0], head),
      hint: "Only the ends change: a new head goes on the front, and the tail comes off the back.",
    },
    {
      when: body.length === start.length,
      hint: "The new head is one cell on from the old head, which is the first cell of the body.",
    },
  ]);
});

check("moving-wraps", "a snake that leaves the grid comes back at the opposite edge", (context) => {
  const owns = DIRECTIONS.map((heading) => ownMove(context, heading));
  const isMoving = owns.some(({ x, y }) => x !== 5 || y !== 5);
  demand(isMoving, () => ({
    expected: "a snake that moves",
    got: "one that stays where it is",
    member: "Snake.move",
  }));
  const isStep = ({ x, y }: Cell): boolean => Math.abs(x - 5) + Math.abs(y - 5) === 1;
  for (const index of [1, 2, 3, 0].filter((each) => isStep(owns[each]))) {
    const [dx, dy] = [owns[index].x - 5, owns[index].y - 5];
    const at = (place: number): Cell => {
      const along = (step: number): number => {
        if (step === 0) return 9;
        return step < 0 ? place : 31 - place;
      };
      return { x: along(dx), y: along(dy) };
    };
    // The last cell before the edge, and then the edge itself.
    for (const [from, to] of [
      [at(1), at(0)],
      [at(0), at(31)],
    ]) {
      const snake = new context.code.Snake([from], DIRECTIONS[index]);
      snake.move();
      const [head] = bodyIn(snake.getBody());
      demandAnswer(asCode(head), asCode(to), () => ({
        called: `${context.lastCall()}[0]`,
        member: "Snake.move",
        expected: asCode(to),
        got: asCode(head),
        mistakes: [
          {
            when: Math.min(head.x, head.y) === -1 && context.mentions(/%/),
            hint: "In JavaScript, -1 % 32 is -1. What could you add first that makes no difference on the grid?",
          },
          {
            when: Math.min(head.x, head.y) < 0,
            hint: "The head has left by the top or the left edge. The grid has four edges, and each one wraps.",
          },
          {
            when: Math.max(head.x, head.y) > 31,
            hint: "The columns and rows are numbered from 0 to 31, so 32 is already off the grid.",
          },
          {
            when: isSame(head, from),
            hint: "The snake stops at the edge. It should go on, from the other side.",
          },
          {
            when: dx === 0 ? head.x === to.x : head.y === to.y,
            hint: "The snake skips a cell at the edge. Which are the first and the last column and row that it may be on?",
          },
        ],
      }));
    }
  }
});
