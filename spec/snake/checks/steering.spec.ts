import { checksFor, demandAnswer } from "bullseye-kit/checks";
import type { CheckContext, Mismatch } from "bullseye-kit/checks";
import type { Cell, Direction } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { bodyIn, DIRECTIONS, isSame, next, straight, turned } from "../judges/cells";
import { follows, headAfter, MIDDLE, ownMove } from "../judges/moves";

const check = checksFor<SnakeCode>("moving");

type Action = Direction | "move";

function steered(
  context: CheckContext<SnakeCode>,
  length: number,
  heading: Direction,
  ...actions: Action[]
): Cell {
  return headAfter(context, straight(MIDDLE, heading, length), heading, ...actions);
}

function movesRightly(context: CheckContext<SnakeCode>): boolean {
  return (
    follows(context) && DIRECTIONS.every((way) => isSame(ownMove(context, way), next(MIDDLE, way)))
  );
}

function takesTurns(context: CheckContext<SnakeCode>): boolean {
  return DIRECTIONS.every((heading) =>
    [1, 3]
      .map((quarters) => turned(heading, quarters))
      .every((way) => isSame(steered(context, 2, heading, way), next(MIDDLE, way))),
  );
}

function reverses(context: CheckContext<SnakeCode>, length: number, heading: Direction): boolean {
  const back = turned(heading, 2);
  return isSame(steered(context, length, heading, back), next(MIDDLE, back));
}

/** Steering cannot be diagnosed through a wrong move. */
function demandHead(
  context: CheckContext<SnakeCode>,
  head: Cell,
  expected: Cell,
  explain: () => Partial<Mismatch>,
): void {
  demandAnswer(head, expected, () => ({
    called: `${context.lastCall()}[0]`,
    member: "Snake.steer",
    ...(context.optional(() => (movesRightly(context) ? explain() : undefined)) ?? {
      isConsequence: true,
    }),
  }));
}

check(
  "moving-turns",
  "steering changes the way of the next move, and of those after it",
  (context) => {
    const isMovedBySteer = (): boolean => {
      const snake = new context.code.Snake([MIDDLE], "up");
      snake.steer("left");
      return !isSame(bodyIn(snake.getBody())[0], MIDDLE);
    };
    for (const heading of DIRECTIONS) {
      for (const way of [turned(heading, 3), turned(heading, 1)]) {
        const expected = ownMove(context, way, ownMove(context, way));
        demandHead(context, steered(context, 2, heading, way, "move"), expected, () => {
          const first = steered(context, 2, heading, way);
          return {
            mistakes: [
              {
                when: isMovedBySteer(),
                hint: "steer only remembers the direction. It is move that uses it.",
              },
              {
                when: isSame(first, next(MIDDLE, way)),
                hint: "The first move turns, and the next does not go on that way. A turn lasts until the next one.",
              },
              {
                when: isSame(steered(context, 1, heading, way), next(MIDDLE, way)),
                hint: "A snake of one cell takes this turn, and a longer one does not. Only the turn back into the neck is ignored.",
              },
              {
                when: isSame(first, next(MIDDLE, heading)),
                hint: "The next move went straight on. Does steer keep this direction, in the field that move reads first?",
              },
            ],
          };
        });
      }
    }
    const corner = ownMove(context, "left");
    const onward = ownMove(context, "left", corner);
    const expected = ownMove(context, "down", corner);
    const head = steered(context, 2, "up", "left", "move", "down");
    demandHead(context, head, expected, () => ({
      mistakes: [
        {
          when: isSame(head, onward),
          hint: "After a move to the left, down is a fair turn. Does move bring all of the snake's fields up to date?",
        },
      ],
    }));
  },
);

check("moving-no-reverse", "a snake cannot reverse, unless it is one cell long", (context) => {
  for (const heading of DIRECTIONS) {
    const back = turned(heading, 2);
    const [onward, backward] = [ownMove(context, heading), ownMove(context, back)];
    for (const length of [2, 3]) {
      demandHead(context, steered(context, length, heading, back), onward, () => {
        const isReversed = reverses(context, length, heading);
        return {
          isConsequence: !takesTurns(context),
          mistakes: [
            {
              when: isReversed && !reverses(context, 3, heading),
              hint: "A snake of two cells has a neck too.",
            },
            {
              when:
                isReversed &&
                isSame(steered(context, length, heading, "move", back), next(onward, heading)),
              hint: "Once it has moved, the snake refuses to reverse. The constructor's heading counts as its last move too.",
            },
            {
              when: isReversed && !DIRECTIONS.every((way) => reverses(context, length, way)),
              hint: "Some reversals are ignored, and this one is not. Each of the four directions has an opposite.",
            },
            {
              when: isReversed,
              hint: "Steering back into the neck is ignored, and the snake goes straight on.",
            },
          ],
        };
      });
    }
    const alone = steered(context, 1, heading, back);
    demandHead(context, alone, backward, () => ({
      isConsequence: !takesTurns(context),
      mistakes: [
        {
          when: isSame(alone, onward),
          hint: "A snake of one cell has no neck, so it may turn right round.",
        },
      ],
    }));
  }
  // Only a snake that wraps rightly can be expected to find its neck across the edge.
  const edge = { x: 0, y: 5 };
  const [onward, neck] = [ownMove(context, "right", edge), ownMove(context, "left", edge)];
  if (!isSame(neck, next(edge, "left"))) return;
  demandHead(context, headAfter(context, [edge, neck], "right", "left"), onward, () => ({
    mistakes: [
      {
        when: true,
        hint: "This snake has just crossed the edge, so its neck is on the far side of the grid.",
      },
    ],
  }));
});

check(
  "moving-quick-turns",
  "of quick turns inside one cell, the last that is not into the neck counts",
  (context) => {
    const cases: [heading: Direction, first: Direction, second: Direction, taken: Direction][] = [
      ["up", "left", "down", "left"],
      ["right", "up", "left", "up"],
      ["up", "left", "right", "right"],
      ["right", "up", "right", "right"],
    ];
    for (const [heading, first, second, taken] of cases) {
      const expected = ownMove(context, taken);
      const head = steered(context, 2, heading, first, second);
      demandHead(context, head, expected, () => ({
        isConsequence: !takesTurns(context) || DIRECTIONS.some((way) => reverses(context, 2, way)),
        mistakes: [
          {
            when: isSame(head, next(MIDDLE, turned(heading, 2))),
            hint: "The snake has not moved since the first turn, so its neck is where it was. Judge a turn against the last move, not the last turn.",
          },
          {
            when: taken === first && isSame(head, next(MIDDLE, heading)),
            hint: "The turn into the neck has undone the turn before it. A turn that is ignored changes nothing.",
          },
          {
            when: isSame(head, next(MIDDLE, first)),
            hint: "The second turn is not into the neck, so it takes the place of the first.",
          },
        ],
      }));
    }
  },
);
