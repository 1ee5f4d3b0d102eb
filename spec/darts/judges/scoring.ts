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
