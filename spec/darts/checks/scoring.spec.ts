import { listed, rounded } from "bullseye-kit/basics";
import { checksFor, demand } from "bullseye-kit/checks";
import { INTERVAL, POINTS_OUTWARD, radiiOf } from "../api";
import type { Darts } from "../api";
import { scoredBoard } from "../judges/intervals";
import { AXES } from "../judges/places";
import type { Place } from "../judges/places";
import { STEP } from "../judges/scores";
import type { ScoredBoard } from "../judges/scores";
import { demandLastingScores, demandScores } from "../judges/scoring";

const check = checksFor<Darts>("scoring");

const [, MIDDLE, INNER, BULLSEYE] = radiiOf(300, INTERVAL);
const IN_EACH_RING = [0, BULLSEYE + 15, INNER + 20, MIDDLE + 15];

/** A board of about the right size, on which a rule can be seen to hold even if the rings are misplaced. */
const isRecognisable = (board: ScoredBoard): boolean =>
  board.edges().length >= 3 && Math.max(...board.edges()) >= 70;

check(
  "scoring-points",
  `the rings score ${listed(POINTS_OUTWARD.map(String))}, from the inside out`,
  (context) => {
    const board = scoredBoard(context, 300, INTERVAL);
    demandScores(
      board,
      IN_EACH_RING.map((distance) => board.at(distance)),
      () => isRecognisable(board) && board.startsWith(POINTS_OUTWARD),
    );
    demandLastingScores(
      board,
      IN_EACH_RING.map((distance) => board.at(distance)),
    );
  },
);

check("scoring-miss", "a dart off the board scores 0", (context) => {
  const board = scoredBoard(context, 300, INTERVAL);
  const hasRimElsewhere = (): boolean =>
    board.pointsOutward() === [...POINTS_OUTWARD, 0].join() && !board.hasEdgeAt(150);
  demandScores(
    board,
    AXES.map((axis) => board.at(160, axis)),
    hasRimElsewhere,
  );
  const scores = board.scores(IN_EACH_RING.map((distance) => board.at(distance)));
  demand(
    scores.some((points) => points !== 0),
    () => ({ expected: "0 off the board only", got: "0 on the board too" }),
  );
});

check("scoring-edges", "the score changes exactly where the rings do", (context) => {
  for (const board of [scoredBoard(context, 300, INTERVAL), scoredBoard(context, 401, 55)]) {
    const changesOnlyOnRings = (): boolean =>
      board.edges().length >= 3 &&
      board.radii.filter((radius) => board.hasEdgeAt(radius)).length === board.edges().length;
    const places = [...board.radii]
      .reverse()
      .flatMap((radius) => [board.at(radius - STEP), board.at(radius + STEP)]);
    demandScores(board, places, changesOnlyOnRings);
  }
});

check("scoring-lines", "a dart on a line gets the higher score", (context) => {
  const board = scoredBoard(context, 300, INTERVAL);
  const places = AXES.flatMap((axis) =>
    [...board.radii].reverse().map((radius) => board.at(radius, axis)),
  );
  const scoresBeside = (onLines: Place[], outward: number): unknown[] =>
    board.scores(
      onLines.map(
        (place) => place.map((value) => value + Math.sign(value - 150) * outward) as Place,
      ),
    );
  demandScores(
    board,
    places,
    (misses) => {
      const justInside = scoresBeside(
        misses.map(({ place }) => place),
        -STEP,
      );
      return misses.find(({ got }, index) => got !== justInside[index]) ?? isRecognisable(board);
    },
    ({ place, expected }) => [
      {
        when:
          scoresBeside([place], -1e-6)[0] === expected &&
          board.radii.every((radius) => board.hasEdgeAt(radius)),
        hint: "This dart is exactly on the line. Which comparison lets the two sides be equal?",
      },
    ],
  );
});

check("scoring-round", "only the distance from the centre counts, not the direction", (context) => {
  const board = scoredBoard(context, 300, INTERVAL);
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
  demandScores(board, places, (misses) => {
    const toTheRight = board.scores(
      misses.map(({ place }) => board.at(rounded(board.distanceOf(place)))),
    );
    return misses.find(({ got }, index) => got !== toTheRight[index]) ?? board.bands().length > 1;
  });
});
