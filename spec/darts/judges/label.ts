// The total that a game shows, read as a player would read it.
import { asCode, sum } from "bullseye-kit/basics";
import { demand, figuresIn, ILLEGIBLE, readCanvas, wordsIn } from "bullseye-kit/checks";
import type { CanvasText } from "bullseye-kit/checks";
import { DARTS, DARTS_IN_WORDS } from "../api";
import { BoardLook } from "./board-look";
import type { Game } from "./game";
import { Pen } from "./pen";
import { CANVAS_LEFT_MOVED } from "./shared-hints";

/** What a value turns into when it is not the text that was meant. */
const NO_LABELS = ["undefined", "null", "nan", "object"];

/** A dash between a label and its number is no minus sign. */
export function numbersIn(text: string): number[] {
  return figuresIn(text).flatMap(({ values }) => values.map(Math.abs));
}

function isLabel(text: string): boolean {
  return wordsIn(text).some((word) => !NO_LABELS.includes(word));
}

/** The game's own texts. Those of the board and the darts are decoration. */
export function textsOf(game: Game): string[] {
  return game.drawing
    .without(...game.spansOf("DartBoard.draw"), ...game.spansOf("Dart.draw"))
    .texts()
    .map(({ text }) => text);
}

/** The game's own texts, with their flaws. Where a dart happens to land is no fault of theirs. */
export function readTexts(game: Game): CanvasText[] {
  const board = game.spansOf("DartBoard.draw");
  return readCanvas(game.drawing.without(...game.spansOf("Dart.draw"))).filter(
    ({ spans: [[call]] }) => !board.some(([from, to]) => call >= from && call < to),
  );
}

/** Such a board may spill onto the strip, which is no fault of the text. */
function isBoardMisdrawn({ context, size, interval }: Game): boolean {
  return !new BoardLook(context, size, interval).modeShowing([size / 2]);
}

/** Whether the same words stand several times in one place. */
function isPiledUp(texts: CanvasText[]): boolean {
  const [first] = texts;
  return (
    texts.length > 1 &&
    texts.every(
      ({ text, box }) =>
        String(wordsIn(text)) === String(wordsIn(first.text)) &&
        Math.abs((box?.y ?? NaN) - (first.box?.y ?? NaN)) < 3,
    )
  );
}

/** @param isNarrow whether the board is so narrow that only the text's place is judged, and not its length */
export function demandLabel(game: Game, isNarrow: boolean = false): void {
  const { about } = game;
  const scores = game.scoresOf(game.places);
  // Showing the right total while returning a wrong one is one mistake, and so is the reverse.
  const totals = [sum(scores), Number(game.total)];
  const showsTotal = (text: string): boolean =>
    numbersIn(text).some((number) => totals.includes(number)) ||
    (Number.isNaN(totals[0]) && text.includes("NaN"));
  const texts = textsOf(game);
  const hasTotal = texts.some(showsTotal);
  demand(hasTotal && texts.some(isLabel), () => {
    const numbers = texts.flatMap(numbersIn);
    return {
      ...about,
      expected: `the total with a label, such as "Total: ${totals[0]}"`,
      got: texts.length > 0 ? texts.map((text) => asCode(text)).join(", ") : "no text",
      mistakes: [
        {
          when: texts.length === 0 && game.context.mentions(/console\.log/),
          hint: "Text gets onto the canvas with fillText. console.log does not draw.",
        },
        {
          when: texts.length === 0,
          hint: "The game draws no text. Which call writes on a canvas, and is it reached before the return?",
        },
        {
          when: texts.some((text) => /\$?\{/.test(text)),
          hint: "${...} is filled in only with its $, and between backticks (`), not between quotes.",
        },
        { when: hasTotal, hint: "A number alone does not say what it is. Add a word." },
        {
          when: numbers.length === 0,
          hint: "The text has no number in it. Put the value of the total into it.",
        },
        {
          when: texts.some((text) => text.includes(scores.join(""))),
          hint: "The scores are joined as text. With a string on either side, + joins instead of adding.",
        },
        {
          when: numbers.includes(scores[DARTS - 1]),
          hint: "This is one dart's score. Which variable holds the total?",
        },
        {
          when: [...Array(DARTS).keys()].some((count) =>
            numbers.includes(sum(scores.slice(0, count))),
          ),
          hint: `This is the total before all the darts have counted. Is the text made after all ${DARTS_IN_WORDS} scores have been added?`,
        },
      ],
    };
  });

  const isMovedBy = (member: string): boolean =>
    game.spansOf(member).some((span) => new Pen(game.drawing, span).leavesCanvasMoved);
  // A dart that leaves the canvas moved is its own step's to charge.
  if (isMovedBy("Dart.draw")) return;
  const read = readTexts(game);
  for (const isWanted of [showsTotal, isLabel]) {
    const wanted = read.filter(({ text }) => isWanted(text));
    const isLegible = ({ flaw }: CanvasText): boolean =>
      !flaw || (isNarrow && flaw !== "off-canvas") || (flaw === "faint" && isBoardMisdrawn(game));
    demand(wanted.length === 0 || wanted.some(isLegible), () => {
      const { text, flaw = "covered" } = wanted[wanted.length - 1];
      return {
        ...about,
        expected: "the total and its label where they can be read",
        got: `${asCode(text)}, which ${ILLEGIBLE[flaw].fact}`,
        mistakes: [
          { when: isMovedBy("DartBoard.draw"), hint: CANVAS_LEFT_MOVED },
          {
            when: flaw === "overlapping" && isPiledUp(read),
            hint: `Each total so far is written on top of the last. Draw the text once, after all ${DARTS_IN_WORDS} darts.`,
          },
          {
            when: isNarrow && flaw === "off-canvas",
            hint: "The total can be read below a larger board, and is off this canvas. Work its place out from size.",
          },
          { when: true, hint: ILLEGIBLE[flaw].hint },
        ],
      };
    });
  }
}
