// The visible checks' rules again, on inputs made from the seed. This file stays with the instructor.
import { randomWhole } from "bullseye-kit/basics";
import type { Random } from "bullseye-kit/basics";
import { checksFor } from "bullseye-kit/checks";
import { DARTS_IN_WORDS, MIN_RADIUS, sized } from "../api";
import type { Darts } from "../api";
import { demandCircles, demandFourColours } from "../judges/board";
import { BoardLook } from "../judges/board-look";
import { demandIntervals } from "../judges/clamping";
import { demandCentred, demandCross, tossAndDraw } from "../judges/cross";
import { demandColour } from "../judges/dart-colours";
import type { Ink } from "../judges/dart-look";
import { Game, watchGames } from "../judges/game";
import { demandBoard, demandDarts, demandTotal } from "../judges/game-rules";
import { scoredBoard } from "../judges/intervals";
import { AXES } from "../judges/places";
import type { Place } from "../judges/places";
import { demandScores } from "../judges/scoring";
import { demandInBounds, demandSpread } from "../judges/tosses";

/** The answer to clamping, so it stays out of the files that students get. */
function widestInterval(size: number): number {
  return Math.floor((size - 2 * MIN_RADIUS) / 3);
}

/** A board that needs no clamping, with rings wide enough to tell from an outline. */
function plainBoard(random: Random): [size: number, interval: number] {
  const size = sized(randomWhole(random, 240, 480));
  return [size, randomWhole(random, 44, widestInterval(size) - 2)];
}

checksFor<Darts>("dart")(
  "dart-toss-sweep",
  "tosses fill any rectangle, and stay inside it",
  (context) => {
    const { random } = context;
    for (let round = 0; round < 3; round++)
      demandInBounds(context, randomWhole(random, 5, 900), randomWhole(random, 5, 900));
    demandSpread(context, randomWhole(random, 600, 2000));
  },
);

checksFor<Darts>("dart")(
  "dart-draw-sweep",
  "a dart of any colour is a centred X, wherever it lands",
  (context) => {
    const { random } = context;
    // Far from any grey, which the edge of a black X on white could pass for.
    const channels: [number, number, number] = [
      randomWhole(random, 0, 40),
      randomWhole(random, 190, 240),
      randomWhole(random, 0, 255),
    ];
    const ink: Ink = [
      `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`,
      ...channels,
    ];
    const look = tossAndDraw(context, ink, [0.15 + 0.7 * random(), 0.15 + 0.7 * random()]);
    demandCross(context, look, ink);
    demandCentred(context, look, ink);
    demandColour(context, look, ink);
  },
);

checksFor<Darts>("board")(
  "board-sweep",
  "any board has its four circles and colours",
  (context) => {
    for (let round = 0; round < 2; round++) {
      const look = new BoardLook(context, ...plainBoard(context.random));
      demandCircles(look, [0, 1, 2, 3]);
      demandFourColours(look);
    }
  },
);

checksFor<Darts>("clamping")(
  "clamping-sweep",
  "any interval is kept if it fits, and narrowed if it does not",
  (context) => {
    const { random } = context;
    // One size for each remainder after dividing by 3, since that decides the rounding.
    const cases = [0, 1, 2].map((remainder) => {
      const size = sized(3 * randomWhole(random, 72, 150) + remainder);
      return {
        size,
        interval: widestInterval(size) + randomWhole(random, 1, remainder === 0 ? 1 : 60),
        expected: widestInterval(size),
      };
    });
    const size = sized(randomWhole(random, 240, 450));
    demandIntervals(context, [
      ...cases,
      ...[widestInterval(size), widestInterval(size) - 9].map((interval) => ({
        size,
        interval,
        expected: interval,
      })),
    ]);
  },
);

checksFor<Darts>("scoring")(
  "scoring-sweep",
  "any dart on any board gets its ring's score",
  (context) => {
    const { random } = context;
    for (let round = 0; round < 3; round++) {
      const board = scoredBoard(context, ...plainBoard(random));
      const anywhere = Array.from({ length: 60 }, (): Place => [
        (1.2 * random() - 0.1) * board.size,
        (1.2 * random() - 0.1) * board.size,
      ]);
      const nearLines = AXES.flatMap((axis) =>
        board.radii.flatMap((radius) =>
          [-0.125, 0, 0.125].map((offset) => board.at(radius + offset, axis)),
        ),
      );
      // Off the axes, engines disagree in the last digit about a place right on a line.
      const clear = anywhere.filter((place) =>
        board.radii.every((radius) => Math.abs(board.distanceOf(place) - radius) > 1e-6),
      );
      demandScores(board, [...clear, ...nearLines]);
    }
  },
);

checksFor<Darts>("game")(
  "game-sweep",
  `a game on any board has ${DARTS_IN_WORDS} darts and their total`,
  (context) => {
    watchGames(context);
    const game = new Game(context, ...plainBoard(context.random));
    demandBoard(game);
    demandDarts(game);
    demandTotal(game);
  },
);
