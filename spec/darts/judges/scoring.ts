// The rule for scores. A check lets a wrong answer pass when it is plainly another check's to charge.
import { asCode } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { Mistake } from "bullseye-kit/checks";
import type { Place } from "./places";
import { scoreMistakes } from "./score-mistakes";
import type { Miss, ScoredBoard } from "./scores";

/**
 * @param isExcused whether the misses are all the fault of a mistake that another check charges, or else the one to show
 * @param ownMistakes those that only this check can tell
 */
export function demandScores(
  board: ScoredBoard,
  places: Place[],
  isExcused: (misses: Miss[]) => Miss | boolean = () => false,
  ownMistakes: (miss: Miss) => Mistake[] = () => [],
): void {
  const misses = board.misses(places);
  const verdict = misses.length === 0 || isExcused(misses);
  demand(verdict === true, () => {
    const miss = typeof verdict === "object" ? verdict : misses[0];
    const distance = Number(board.distanceOf(miss.place).toFixed(2));
    return {
      called: `${board.construction}\nboard.score(${miss.place.join(", ")})`,
      member: "DartBoard.score",
      expected: `${miss.expected} (this place is ${distance} from the centre)`,
      got: asCode(miss.got),
      mistakes: [...ownMistakes(miss), ...scoreMistakes(board)],
    };
  });
}

/** Held against the board's own first answers, which other rules judge. */
export function demandLastingScores(
  { context, size, interval }: ScoredBoard,
  places: Place[],
): void {
  const board = new context.code.DartBoard(size, interval);
  const first = places.map((place) => board.score(...place));
  const demandSame = (between: string, member: string, hint: string): void => {
    const later = places.map((place) => board.score(...place));
    const index = later.findIndex((points, each) => asCode(points) !== asCode(first[each]));
    demand(index < 0, () => ({
      called: `const board = new DartBoard(${size}, ${interval})\n${between}\nboard.score(${places[index].join(", ")})`,
      member,
      expected: `${asCode(first[index])}, as on a new board`,
      got: asCode(later[index]),
      mistakes: [{ when: true, hint }],
    }));
  };
  demandSame(
    "// a few darts are scored",
    "DartBoard.score",
    "Scoring a dart changes the board. score only reads the fields; keep what it works out in variables of its own.",
  );
  // A draw that does not finish is for the checks of the drawing to report.
  if (context.optional(() => [board.draw(context.canvas(size, size))]))
    demandSame(
      "board.draw(ctx)",
      "DartBoard.draw",
      "Drawing the board changes it. draw only reads the fields; keep what changes from ring to ring in a variable of its own.",
    );
  context.optional(() => new context.code.DartBoard(2 * size, interval));
  demandSame(
    `const other = new DartBoard(${2 * size}, ${interval})`,
    "DartBoard.constructor",
    "One board changes another. Each needs fields of its own: not static ones, and not variables outside the class.",
  );
}
