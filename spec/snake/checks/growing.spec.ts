import { asCode } from "bullseye-kit/basics";
import { checksFor, demandAnswer } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import type { Cell } from "bullseye-kit/snake";
import type { Snake, SnakeCode } from "../api";
import { bodyIn, cells, demandBody, overlaps, straight } from "../judges/cells";
import { follows, MIDDLE } from "../judges/moves";

const check = checksFor<SnakeCode>("growing");

const SAME_OBJECT =
  "Two objects are === only if they are the very same object. Compare their x and y.";
/** A move up takes the head of these curls onto their last cell but one, and onto their last. */
const RING = cells([5, 6], [4, 6], [4, 5], [5, 5], [6, 5]);
const CURLS = [[...RING, { x: 7, y: 5 }], RING];

/** Whether the snake finds its cells when it is given the very objects that it holds. */
function knowsOwnObjects(
  { run, optional }: CheckContext<SnakeCode>,
  body: Cell[],
): boolean | undefined {
  return optional(() =>
    run(
      { called: "", member: "Snake.occupies" },
      ({ Snake }, parts) => {
        const snake = new Snake(parts, "right");
        return snake.getBody().every((cell) => snake.occupies(cell));
      },
      body,
    ),
  );
}

/** Whether a bite is seen where the head is the very same object as another part. */
function seesSharedObject({ run, optional }: CheckContext<SnakeCode>): boolean | undefined {
  return optional(() =>
    run(
      { called: "", member: "Snake.hasBittenItself" },
      ({ Snake }, [head, ...rest]) => {
        const bites = (twin: Cell): boolean =>
          new Snake([head, ...rest.slice(0, 3), twin, rest[3]], "up").hasBittenItself();
        return bites(head) && !bites({ ...head });
      },
      RING,
    ),
  );
}

check("growing-next-move", "a snake grows by one cell at the move after each meal", (context) => {
  const start = cells([5, 5], [4, 5]);
  const snake = new context.code.Snake(start, "right");
  const isFollowing = follows(context);
  const demandLength = (
    action: "grow" | "move",
    expected: number,
    mistakes: (length: number) => Mistake[],
  ): void => {
    snake[action]();
    const { length } = bodyIn(snake.getBody());
    demandAnswer(length, expected, () => ({
      called: `${context.lastCall()}.length`,
      member: `Snake.${action}`,
      mistakes: mistakes(length),
    }));
  };
  demandLength("grow", 2, () => [
    { when: true, hint: "grow only remembers the meal. The snake gets longer when it next moves." },
  ]);
  // Growth cannot be told from a wrong move, which the step before has charged.
  if (!isFollowing) return;
  demandLength("move", 3, (length) => [
    {
      when: length < 3,
      hint: "The move after grow did not make the snake longer. Does grow leave a note that move still finds, and which half of a move should a meal skip?",
    },
    { when: length > 3, hint: "One meal adds just one cell." },
  ]);
  demandAnswer(bodyIn(snake.getBody()).slice(1), start, () => ({
    called: `${context.lastCall()}.slice(1)`,
    member: "Snake.move",
    mistakes: [
      { when: true, hint: "While the snake grows, all of its old cells stay where they are." },
    ],
  }));
  demandLength("move", 3, (length) => [
    {
      when: length > 3,
      hint: "One meal is one cell. Once the snake has grown, it must forget the meal.",
    },
    {
      when: length < 3,
      hint: "The new cell has gone again. A plain move takes off just one cell.",
    },
  ]);
  snake.grow();
  demandLength("move", 4, () => [
    {
      when: true,
      hint: "A second meal works just as the first did. What has the first left behind in the fields?",
    },
  ]);
});

check("growing-occupies", "a snake occupies each of its cells, and no other", (context) => {
  const body = cells([5, 5], [4, 5], [4, 6]);
  const snake = new context.code.Snake(body, "right");
  for (const cell of body) {
    demandAnswer(snake.occupies(cell), true, () => {
      const called = context.lastCall();
      const isAnyFound = body.some((part) => context.optional(() => snake.occupies(part)));
      return {
        called,
        member: "Snake.occupies",
        mistakes: [
          {
            when: isAnyFound,
            hint: "Some cells are found, and this one is not. Does your search look at every cell, from the first to the last, before it says no?",
          },
          { when: knowsOwnObjects(context, body) === true, hint: SAME_OBJECT },
          {
            when: true,
            hint: "None of the snake's cells is found. One part that matches in x and y is enough for a yes; does that answer reach the caller?",
          },
        ],
      };
    });
  }
  for (const cell of cells([20, 25], [5, 6], [4, 9], [9, 5], [6, 4])) {
    demandAnswer(snake.occupies(cell), false, () => ({
      mistakes: [
        { when: cell.x !== 20, hint: "One part of the snake must match in both x and y." },
      ],
    }));
  }
  if (!follows(context)) return;
  snake.move();
  const [head] = bodyIn(snake.getBody());
  for (const cell of [head, body[2]]) {
    demandAnswer(snake.occupies(cell), cell === head, () => ({
      mistakes: [
        {
          when: true,
          hint: "The answer was right until the snake moved. It must be about where the snake is now.",
        },
      ],
    }));
  }
});

check(
  "growing-bite",
  "a snake has bitten itself when its head is on another of its cells",
  (context) => {
    const { Snake } = context.code;
    for (const body of [[MIDDLE], cells([5, 5], [4, 5], [4, 6], [5, 6], [6, 6], [6, 5])]) {
      const whole = new Snake(body, "right");
      demandAnswer(whole.hasBittenItself(), false, () => ({
        mistakes: [
          {
            when: body.length === 1,
            hint: "This snake is only a head. The head is always on its own cell, so a bite needs another cell that matches.",
          },
          {
            when: true,
            hint: "No other cell of this snake matches the head in both x and y, and a bite needs both.",
          },
        ],
      }));
      demandBody(whole.getBody(), body, "Snake.hasBittenItself", () => [
        {
          when: asCode(bodyIn(new Snake(body, "right").getBody())) === asCode(body),
          hint: "Asking about a bite has changed the body. slice makes a copy; splice, shift and pop change the list itself.",
        },
      ]);
    }
    const moved = (body: Cell[], heading: "up" | "right"): Snake => {
      const snake = new Snake(body, heading);
      snake.move();
      return snake;
    };
    // Each is judged by the body that the move really left, since the step before has charged a wrong one.
    for (const [body, heading] of [
      [straight(MIDDLE, "right", 5), "right"],
      ...CURLS.map((curl) => [curl, "up"] as const),
    ] as const) {
      const snake = moved(body, heading);
      const isBitten = overlaps(bodyIn(snake.getBody()));
      demandAnswer(snake.hasBittenItself(), isBitten, () => ({
        called: context.lastCall(),
        member: "Snake.hasBittenItself",
        mistakes: [
          {
            when: !isBitten,
            hint: "This snake has only gone straight on. Compare its new head with the other cells, and not with itself.",
          },
          {
            when: body === RING,
            hint: "The tail is part of the snake too. Does your loop reach the last cell?",
          },
          { when: seesSharedObject(context) === true, hint: SAME_OBJECT },
          {
            when: true,
            hint: "This bite is several cells behind the head. Does your search get that far before it says no?",
          },
        ],
      }));
    }
  },
);

check("growing-tail", "the cell that the tail is just leaving is safe", (context) => {
  const { Snake } = context.code;
  const judgesPlainBites = (): boolean =>
    [straight(MIDDLE, "up", 5), ...CURLS].every((body) => {
      const snake = new Snake(body, "up");
      snake.move();
      return snake.hasBittenItself() === overlaps(bodyIn(snake.getBody()));
    });
  for (const isGrowing of [false, true]) {
    const snake = new Snake(cells([4, 5], [4, 6], [5, 6], [5, 5]), "up");
    if (isGrowing) snake.grow();
    snake.steer("right");
    snake.move();
    // Judged by the body that the move really left, since other checks charge a wrong one.
    const expected = overlaps(bodyIn(snake.getBody()));
    demandAnswer(snake.hasBittenItself(), expected, () => ({
      called: context.lastCall(),
      member: "Snake.hasBittenItself",
      isConsequence: !context.optional(judgesPlainBites),
      mistakes: [
        {
          when: !expected,
          hint: "The tail moves on in the same move. Look for a bite after the tail has come off.",
        },
        { when: isGrowing, hint: "A growing snake's tail stays where it is, and can be bitten." },
      ],
    }));
  }
});
