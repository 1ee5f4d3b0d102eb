import { checksFor, demand } from "../../../grader/checks/check";
import type { Mistake } from "../../../grader/checks/check";
import { rounded } from "../../../kit/base/words";
import type { Darts } from "../api";
import { AXES, ScoredBoard, STEP } from "../judges/scores";
import type { Place } from "../judges/tosses";

const check = checksFor<Darts>("scoring");

const pointsOutward = (board: ScoredBoard): string =>
  board
    .bands()
    .map(({ points }) => String(points))
    .join();
const edgesOf = (board: ScoredBoard): number[] =>
  board
    .bands()
    .slice(0, -1)
    .map(({ upTo }) => upTo);
const isEdgeAt = (board: ScoredBoard, radius: number): boolean =>
  edgesOf(board).some((edge) => edge === radius || edge === radius - STEP);

/** A board of about the right size, on which a rule can be seen to hold even if the rings are misplaced. */
const isRecognisable = (board: ScoredBoard): boolean =>
  edgesOf(board).length >= 3 && Math.max(...edgesOf(board)) >= 70;

function cascadeMistakes(board: ScoredBoard): Mistake[] {
  return [
    [
      pointsOutward(board) === "5,0",
      "Every hit scores 5. A dart in the bullseye is inside all four circles, so the order of your tests matters, and only one of them may win.",
    ],
    [
      pointsOutward(board).startsWith("5,10"),
      "The points are the wrong way round: the most are in the middle.",
    ],
    [
      isEdgeAt(board, 2 * board.radii[3]),
      "The distance from the centre must be compared with a radius, and size and interval are about diameters.",
    ],
    [
      isEdgeAt(board, board.radii[0] - 2 * (board.radii[0] - board.radii[1])) &&
        !isEdgeAt(board, board.radii[1]) &&
        board.bands().length === 4 &&
        !isEdgeAt(board, board.radii[3]),
      "interval is the difference between diameters. By how much do the radii differ?",
    ],
    [
      edgesOf(board).length === 4 && edgesOf(board)[3] < 15,
      "This compares a squared distance with a plain radius. Is the square root missing?",
    ],
    [
      board.bands().length === 4,
      "One ring's points are never given. Do two of your tests use the same radius, or give the same points?",
    ],
  ];
}

check("scoring-points", "the rings score 50, 25, 10 and 5, from the inside out", (trial) => {
  const board = new ScoredBoard(trial, 300, 70);
  board.demandScores(
    [0, 60, 100, 130].map((distance) => board.at(distance)),
    () => isRecognisable(board) && pointsOutward(board).startsWith("50,25,10,5"),
    () => cascadeMistakes(board),
  );
});

check("scoring-miss", "a dart off the board scores 0", (trial) => {
  const board = new ScoredBoard(trial, 300, 70);
  const hasRimElsewhere = (): boolean =>
    pointsOutward(board) === "50,25,10,5,0" && !isEdgeAt(board, 150);
  board.demandScores(
    AXES.map((axis) => board.at(160, axis)),
    hasRimElsewhere,
    ({ got }) => [
      [got === 5, "Everything beyond the third ring scores 5. Where does the board end?"],
    ],
  );
  const scores = board.scores([0, 60, 100, 130].map((distance) => board.at(distance)));
  demand(
    scores.some((points) => points !== 0),
    () => ({ expected: "0 off the board only", got: "0 on the board too" }),
  );
});

check("scoring-edges", "the score changes exactly where the rings do", (trial) => {
  for (const board of [new ScoredBoard(trial, 300, 70), new ScoredBoard(trial, 401, 55)]) {
    const changesOnlyOnRings = (): boolean =>
      edgesOf(board).length >= 3 &&
      board.radii.filter((radius) => isEdgeAt(board, radius)).length === edgesOf(board).length;
    const places = [...board.radii]
      .reverse()
      .flatMap((radius) => [board.at(radius - STEP), board.at(radius + STEP)]);
    board.demandScores(places, changesOnlyOnRings, () => [
      [
        board.radii.every((radius) => edgesOf(board).some((edge) => Math.abs(edge - radius) <= 1)),
        "This is less than a pixel out. Darts land between pixels too, so do not round the distance, the centre or the radii.",
      ],
      ...cascadeMistakes(board),
      [
        board.size !== 300,
        "This board has another size and interval. Work the centre and the radii out from the board's fields.",
      ],
    ]);
  }
});

check("scoring-lines", "a dart on a line gets the higher score", (trial) => {
  const board = new ScoredBoard(trial, 300, 70);
  const places = AXES.flatMap((axis) =>
    [...board.radii].reverse().map((radius) => board.at(radius, axis)),
  );
  board.demandScores(
    places,
    (misses) => {
      const justInside = board.scores(
        misses.map(
          ({ place }) => place.map((value) => value - Math.sign(value - 150) * STEP) as Place,
        ),
      );
      return misses.find(({ got }, index) => got !== justInside[index]) ?? isRecognisable(board);
    },
    ({ got, expected }) => [
      [
        Number(got) < expected && board.radii.some((radius) => isEdgeAt(board, radius)),
        "This dart is exactly on the line. Which comparison lets the two sides be equal?",
      ],
    ],
  );
});

check("scoring-round", "only the distance from the centre counts, not the direction", (trial) => {
  const board = new ScoredBoard(trial, 300, 70);
  const places: Place[] = [
    [185, 185],
    [20, 20],
    [280, 20],
    [90, 210],
    [240, 60],
    [120, 125],
    [175, 120],
    [85, 150],
    [150, 50],
    [150, 280],
    [105, 105],
    [250, 245],
    [70, 225],
  ];
  board.demandScores(
    places,
    (misses) => {
      const toTheRight = board.scores(
        misses.map(({ place }) => board.at(rounded(board.distanceOf(place)))),
      );
      return misses.find(({ got }, index) => got !== toTheRight[index]) ?? board.bands().length > 1;
    },
    ({ place: [x, y], got, expected }) => {
      const [ifSquare, ifDiamond] = board.scores([
        board.at(Math.max(Math.abs(x - 150), Math.abs(y - 150))),
        board.at(Math.abs(x - 150) + Math.abs(y - 150)),
      ]);
      const [farAbove] = board.scores([[150, -100]]);
      return [
        [
          farAbove === 50,
          "A dart far above the centre gets 50. The distance depends on both x and y, and is never negative.",
        ],
        [
          Number(got) > expected && got === ifSquare,
          "Your rings are squares: x and y are tested one by one. The distance combines them, as in Pythagoras' theorem.",
        ],
        [
          Number(got) < expected && got === ifDiamond,
          "Your rings are diamonds: adding the two differences gives the way round the corner, not the straight line.",
        ],
      ];
    },
  );
});
