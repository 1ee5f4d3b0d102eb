// The rules for what a game does with its board and its darts.
import { demand } from "../../../grader/checks/api";
import { sum } from "../../../grader/base/lists";
import { asCode, counted } from "../../../grader/base/words";
import { SCORE_STRIP } from "../api";
import type { Game } from "./game";
import { placeText } from "./places";

const WIPED =
  "What is drawn later covers what was drawn before. A background, or a clearRect, comes first.";

export function demandBoard(game: Game): void {
  const { size, interval, about, boardArguments: args } = game;
  const expected = `new DartBoard(${size}, ${interval}), drawn on ctx`;
  demand(game.made("DartBoard.draw").length > 0, () => ({
    ...about,
    expected,
    got: "no call of a DartBoard's draw",
    mistakes: [
      [
        game.made("DartBoard.constructor").length > 0,
        "Making a board does not draw it. Ask it to draw itself.",
      ],
      [true, "The game makes a DartBoard of its own, and asks it to draw itself."],
    ],
  }));
  demand(args[0] === size && args[1] === interval, () => ({
    ...about,
    expected,
    got: `new DartBoard(${args.map(asCode).join(", ")})`,
    mistakes: [
      [args[0] === interval && args[1] === size, "The size comes first, then the interval."],
      [
        true,
        "Each game makes its board from the size and the interval that playDarts was given, just as they are.",
      ],
    ],
  }));
  demand(!game.isBoardHidden, () => ({
    ...about,
    expected,
    got: "a board that is painted over, or cleared, afterwards",
    mistakes: [[true, WIPED]],
  }));
}

export function demandThreeDarts(game: Game): void {
  const { darts, size, about } = game;
  const [tosses, draws] = ["Dart.toss", "Dart.draw"].map((member) => game.made(member).length);
  demand(darts.length === 3, () => ({
    ...about,
    expected: "3 darts, each tossed and then drawn",
    got: `${counted(darts.length, "dart")} drawn`,
    mistakes: [
      [draws === 0 && tosses > 0, "Tossing a dart does not draw it. Ask each dart to draw itself."],
      [
        draws === 3 && tosses < 3,
        "The same dart is drawn again in the same place. Each of the three needs a toss of its own.",
      ],
      [
        tosses === 3,
        "Three were tossed. Is each of them drawn, after its toss and before the next?",
      ],
      [
        tosses === darts.length,
        "Count the darts that your game tosses. If a loop tosses them, where does it start, and what ends it?",
      ],
    ],
  }));
  for (const { toss } of darts) {
    const limits = toss?.args ?? [];
    demand(
      limits.length === 2 && limits.every((limit) => limit === size || limit === size - 1),
      () => ({
        ...about,
        expected: `dart.toss(${size}, ${size}) before each dart is drawn`,
        got: toss
          ? `dart.toss(${limits.map(asCode).join(", ")})`
          : "a dart that is drawn without having been tossed",
        mistakes: [
          [
            !toss && tosses < 3,
            "A new dart has not been tossed yet. In every game, ask each dart to toss itself.",
          ],
          [!toss, "Toss each dart first, then draw it."],
          [
            limits[0] === size && limits[1] === size + SCORE_STRIP,
            "A dart may land anywhere on the board's square, and not on the strip below it.",
          ],
          [
            true,
            "A dart may land anywhere on the square of this game's board. Which parameter of playDarts says how large that is?",
          ],
        ],
      }),
    );
  }
}

export function demandDartsOnTop(game: Game): void {
  const covered = game.darts.filter((dart) => game.isHidden(dart));
  const order = game.calls.map(({ member }) => member);
  demand(game.darts.length > 0 && covered.length === 0, () => ({
    ...game.about,
    expected: "every dart in sight, on top of the board",
    got: covered.length > 0 ? `the dart at ${placeText(covered[0].place)} covered up` : "no darts",
    pictures: {
      got: game.drawing,
      markers: covered.map(({ place: [x, y] }) => ({ x, y, radius: 12 })),
    },
    mistakes: [
      [
        covered.length > 0 && order.lastIndexOf("DartBoard.draw") > order.indexOf("Dart.draw"),
        "What is drawn later covers what was drawn before. Draw the board once, before any dart.",
      ],
      [covered.length > 0, WIPED],
    ],
  }));
}

/** @param before the game that was played just before this one */
export function demandTotal(game: Game, before?: Game): void {
  const { places, total } = game;
  const scores = game.scoresOf(places);
  demand(places.length > 0 && Object.is(total, sum(scores)), () => {
    const scored = game.made("DartBoard.score").map(({ args }) => args);
    const order = game.calls.map(({ member }) => member);
    const isEachScored = String(scored) === String(places);
    return {
      ...game.about,
      expected:
        places.length > 0
          ? `${sum(scores)}, since your board gives ${scores.join(" + ")} for the darts at ${places.map(placeText).join(", ")}`
          : "the total of three darts",
      got: asCode(total),
      // Without darts there is nothing to add up.
      isConsequence: places.length === 0,
      mistakes: [
        [total === undefined, "playDarts must return the total, as well as draw it."],
        [
          typeof total === "string",
          "This is text. With a string on either side, + joins instead of adding.",
        ],
        [scored.length === 0, "No dart is scored. Ask the board what each dart's place is worth."],
        [
          total === sum(scores) + Number(before?.total),
          "This includes the total of the game before. Each game starts its own total from 0.",
        ],
        [
          !isEachScored && order.indexOf("DartBoard.score") < order.indexOf("Dart.toss"),
          "A dart is scored before it is tossed. Toss first, then ask where it is.",
        ],
        [
          !isEachScored && game.made("Dart.toss").length > places.length,
          "A dart is tossed again between being drawn and being scored. Each is tossed just once.",
        ],
        [
          scored.length < places.length,
          "Fewer darts are scored than are tossed. Is the board asked about every one?",
        ],
        [
          !isEachScored,
          "The board is asked about other places than the darts'. Is each dart scored once, at its own getX() and getY()?",
        ],
        [
          total === scores.at(-1) && total !== 0,
          "This is the last dart's score alone. Add each score to the total so far, which starts at 0 only once.",
        ],
        [
          true,
          "Each dart is scored rightly, but this is not the sum. Follow your total from its first value to the return.",
        ],
      ],
    };
  });
}
