import { checksFor, demandAnswer } from "../../../grader/checks/api";
import type { Shortfall, Trial } from "../../../grader/checks/api";
import type { Cell, Direction } from "../../../games/snake/given/grid";
import type { SnakeCode } from "../api";
import { bodyIn, DIRECTIONS, isSame, next, straight, turned } from "../judges/cells";
import { follows, headAfter, MIDDLE, ownMove } from "../judges/moves";

const check = checksFor<SnakeCode>("moving");

type Action = Direction | "move";

function steered(
  trial: Trial<SnakeCode>,
  length: number,
  heading: Direction,
  ...actions: Action[]
): Cell {
  return headAfter(trial, straight(MIDDLE, heading, length), heading, ...actions);
}

function movesRightly(trial: Trial<SnakeCode>): boolean {
  return (
    follows(trial) && DIRECTIONS.every((way) => isSame(ownMove(trial, way), next(MIDDLE, way)))
  );
}

function takesTurns(trial: Trial<SnakeCode>): boolean {
  return DIRECTIONS.every((heading) =>
    [1, 3]
      .map((quarters) => turned(heading, quarters))
      .every((way) => isSame(steered(trial, 2, heading, way), next(MIDDLE, way))),
  );
}

function reverses(trial: Trial<SnakeCode>, length: number, heading: Direction): boolean {
  const back = turned(heading, 2);
  return isSame(steered(trial, length, heading, back), next(MIDDLE, back));
}

/** Steering cannot be diagnosed through a wrong move. */
function demandHead(
  trial: Trial<SnakeCode>,
  head: Cell,
  expected: Cell,
  explain: () => Partial<Shortfall>,
): void {
  demandAnswer(head, expected, () => ({
    called: `${trial.lastCall()}[0]`,
    member: "Snake.steer",
    ...(trial.optional(() => (movesRightly(trial) ? explain() : undefined)) ?? {
      isConsequence: true,
    }),
  }));
}

check(
  "moving-turns",
  "steering changes the way of the next move, and of those after it",
  (trial) => {
    const isMovedBySteer = (): boolean => {
      const snake = new trial.code.Snake([MIDDLE], "up");
      snake.steer("left");
      return !isSame(bodyIn(snake.getBody())[0], MIDDLE);
    };
    for (const heading of DIRECTIONS) {
      for (const way of [turned(heading, 3), turned(heading, 1)]) {
        const expected = ownMove(trial, way, ownMove(trial, way));
        demandHead(trial, steered(trial, 2, heading, way, "move"), expected, () => {
          const first = steered(trial, 2, heading, way);
          return {
            mistakes: [
              [isMovedBySteer(), "steer only remembers the direction. It is move that uses it."],
              [
                isSame(first, next(MIDDLE, way)),
                "The first move turns, and the next does not go on that way. A turn lasts until the next one.",
              ],
              [
                isSame(steered(trial, 1, heading, way), next(MIDDLE, way)),
                "A snake of one cell takes this turn, and a longer one does not. Only the turn back into the neck is ignored.",
              ],
              [
                isSame(first, next(MIDDLE, heading)),
                "The next move went straight on. Does steer keep this direction, in the field that move reads first?",
              ],
            ],
          };
        });
      }
    }
    const corner = ownMove(trial, "left");
    const onward = ownMove(trial, "left", corner);
    const expected = ownMove(trial, "down", corner);
    const head = steered(trial, 2, "up", "left", "move", "down");
    demandHead(trial, head, expected, () => ({
      mistakes: [
        [
          isSame(head, onward),
          "After a move to the left, down is a fair turn. Does move bring all of the snake's fields up to date?",
        ],
      ],
    }));
  },
);

check("moving-no-reverse", "a snake cannot reverse, unless it is one cell long", (trial) => {
  for (const heading of DIRECTIONS) {
    const back = turned(heading, 2);
    const [onward, backward] = [ownMove(trial, heading), ownMove(trial, back)];
    for (const length of [2, 3]) {
      demandHead(trial, steered(trial, length, heading, back), onward, () => {
        const isReversed = reverses(trial, length, heading);
        return {
          isConsequence: !takesTurns(trial),
          mistakes: [
            [isReversed && !reverses(trial, 3, heading), "A snake of two cells has a neck too."],
            [
              isReversed &&
                isSame(steered(trial, length, heading, "move", back), next(onward, heading)),
              "Once it has moved, the snake refuses to reverse. The constructor's heading counts as its last move too.",
            ],
            [
              isReversed && !DIRECTIONS.every((way) => reverses(trial, length, way)),
              "Some reversals are ignored, and this one is not. Each of the four directions has an opposite.",
            ],
            [isReversed, "Steering back into the neck is ignored, and the snake goes straight on."],
          ],
        };
      });
    }
    const alone = steered(trial, 1, heading, back);
    demandHead(trial, alone, backward, () => ({
      isConsequence: !takesTurns(trial),
      mistakes: [
        [isSame(alone, onward), "A snake of one cell has no neck, so it may turn right round."],
      ],
    }));
  }
  // Only a snake that wraps rightly can be expected to find its neck across the edge.
  const edge = { x: 0, y: 5 };
  const [onward, neck] = [ownMove(trial, "right", edge), ownMove(trial, "left", edge)];
  if (!isSame(neck, next(edge, "left"))) return;
  demandHead(trial, headAfter(trial, [edge, neck], "right", "left"), onward, () => ({
    mistakes: [
      [true, "This snake has just crossed the edge, so its neck is on the far side of the grid."],
    ],
  }));
});

check(
  "moving-quick-turns",
  "of quick turns inside one cell, the last that is not into the neck counts",
  (trial) => {
    const cases: [heading: Direction, first: Direction, second: Direction, taken: Direction][] = [
      ["up", "left", "down", "left"],
      ["right", "up", "left", "up"],
      ["up", "left", "right", "right"],
      ["right", "up", "right", "right"],
    ];
    for (const [heading, first, second, taken] of cases) {
      const expected = ownMove(trial, taken);
      const head = steered(trial, 2, heading, first, second);
      demandHead(trial, head, expected, () => ({
        isConsequence: !takesTurns(trial) || DIRECTIONS.some((way) => reverses(trial, 2, way)),
        mistakes: [
          [
            isSame(head, next(MIDDLE, turned(heading, 2))),
            "The snake has not moved since the first turn, so its neck is where it was. Judge a turn against the last move, not the last turn.",
          ],
          [
            taken === first && isSame(head, next(MIDDLE, heading)),
            "The turn into the neck has undone the turn before it. A turn that is ignored changes nothing.",
          ],
          [
            isSame(head, next(MIDDLE, first)),
            "The second turn is not into the neck, so it takes the place of the first.",
          ],
        ],
      }));
    }
  },
);
