// The rules for what a game does with its board and its darts.
import { asCode, counted, sum } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import { DARTS, DARTS_IN_WORDS, SCORE_STRIP } from "../api";
import type { Game } from "./game";
import { placeText } from "./places";

const CAPITALISED_COUNT = DARTS_IN_WORDS[0].toUpperCase() + DARTS_IN_WORDS.slice(1);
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
      {
        when: game.made("DartBoard.constructor").length > 0,
        hint: "Making a board does not draw it. Ask it to draw itself.",
      },
      { when: true, hint: "The game makes a DartBoard of its own, and asks it to draw itself." },
    ],
  }));
  demand(args[0] === size && args[1] === interval, () => ({
    ...about,
    expected,
    got: `new DartBoard(${args.map(asCode).join(", ")})`,
    mistakes: [
      {
        when: args[0] === interval && args[1] === size,
        hint: "The size comes first, then the interval.",
      },
      {
        when: true,
        hint: "Each game makes its board from the size and the interval that playDarts was given, just as they are.",
      },
    ],
  }));
  demand(!game.isBoardHidden, () => ({
    ...about,
    expected,
    got: "a board that is painted over, or cleared, afterwards",
    mistakes: [{ when: true, hint: WIPED }],
  }));
}

export function demandDarts(game: Game): void {
  const { darts, size, about } = game;
  const [tosses, draws] = ["Dart.toss", "Dart.draw"].map((member) => game.made(member).length);
  demand(darts.length === DARTS, () => ({
    ...about,
    expected: `${DARTS} darts, each tossed and then drawn`,
    got: `${counted(darts.length, "dart")} drawn`,
    mistakes: [
      {
        when: draws === 0 && tosses > 0,
        hint: "Tossing a dart does not draw it. Ask each dart to draw itself.",
      },
      {
        when: draws === DARTS && tosses < DARTS,
        hint: `The same dart is drawn again in the same place. Each of the ${DARTS_IN_WORDS} needs a toss of its own.`,
      },
      {
        when: tosses === DARTS,
        hint: `${CAPITALISED_COUNT} were tossed. Is each of them drawn, after its toss and before the next?`,
      },
      {
        when: tosses === darts.length,
        hint: "Count the darts that your game tosses. If a loop tosses them, where does it start, and what ends it?",
      },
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
          {
            when: !toss && tosses < DARTS,
            hint: "A new dart has not been tossed yet. In every game, ask each dart to toss itself.",
          },
          { when: !toss, hint: "Toss each dart first, then draw it." },
          {
            when: limits[0] === size && limits[1] === size + SCORE_STRIP,
            hint: "A dart may land anywhere on the board's square, and not on the strip below it.",
          },
          {
            when: true,
            hint: "A dart may land anywhere on the square of this game's board. Which parameter of playDarts says how large that is?",
          },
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
      {
        when:
          covered.length > 0 && order.lastIndexOf("DartBoard.draw") > order.indexOf("Dart.draw"),
        hint: "What is drawn later covers what was drawn before. Draw the board once, before any dart.",
      },
      { when: covered.length > 0, hint: WIPED },
    ],
  }));
}

/** @param before the game that was played just before this one */
export function demandTotal(game: Game, before?: Game): void {
  const { places, total } = game;
  const scores = game.scoresOf(places);
  // A board that scores otherwise once it is drawn is the scoring step's to charge.
  const isSum = Object.is(total, sum(scores)) || Object.is(total, sum(game.scoresOf(places, true)));
  demand(places.length > 0 && isSum, () => {
    const scored = game.made("DartBoard.score").map(({ args }) => args);
    const order = game.calls.map(({ member }) => member);
    const isEachScored = String(scored) === String(places);
    return {
      ...game.about,
      expected:
        places.length > 0
          ? `${sum(scores)}, since your board gives ${scores.join(" + ")} for the darts at ${places.map(placeText).join(", ")}`
          : `the total of ${DARTS_IN_WORDS} darts`,
      got: asCode(total),
      // Without darts there is nothing to add up.
      isConsequence: places.length === 0,
      mistakes: [
        { when: total === undefined, hint: "playDarts must return the total, as well as draw it." },
        {
          when: typeof total === "string",
          hint: "This is text. With a string on either side, + joins instead of adding.",
        },
        {
          when: scored.length === 0,
          hint: "No dart is scored. Ask the board what each dart's place is worth.",
        },
        {
          when: total === sum(scores) + Number(before?.total),
          hint: "This includes the total of the game before. Each game starts its own total from 0.",
        },
        {
          when: !isEachScored && order.indexOf("DartBoard.score") < order.indexOf("Dart.toss"),
          hint: "A dart is scored before it is tossed. Toss first, then ask where it is.",
        },
        {
          when: !isEachScored && game.made("Dart.toss").length > places.length,
          hint: "A dart is tossed again between being drawn and being scored. Each is tossed just once.",
        },
        {
          when: scored.length < places.length,
          hint: "Fewer darts are scored than are tossed. Is the board asked about every one?",
        },
        {
          when: !isEachScored,
          hint: "The board is asked about other places than the darts'. Is each dart scored once, at its own getX() and getY()?",
        },
        {
          when: total === scores.at(-1) && total !== 0,
          hint: "This is the last dart's score alone. Add each score to the total so far, which starts at 0 only once.",
        },
        {
          when: true,
          hint: "Each dart is scored rightly, but this is not the sum. Follow your total from its first value to the return.",
        },
      ],
    };
  });
}
