// A check may play a long list of moves. When it fails, it is run again on fewer and fewer of them.
import { LIMITS } from "../limits";
import { FaultError } from "../sandbox/fault";
import type { Fault } from "../sandbox/fault";
import type { CheckVerdict, Usage } from "./verdict";

/** Both bounds are counts, so the same answer gets the same short game on every machine. */
const MOST_TRIES = 150;
const MOST_FUEL = 400_000_000;

const SHORT_GAME =
  "A long game went against the rules. We left out as many of its moves as we could, and this short game still goes wrong.";

/** What a check has said of its long game. */
export interface LongGame {
  length: number;
  /** The other steps whose rules it relies on. */
  restsOn: string[];
}

/** The places in the list of the moves that are played. */
export type KeptMoves = number[];

/** What is needed here of one run of a check. */
interface Session {
  played?: LongGame;
  keptMoves?: KeptMoves;
  faults: Fault[];
  usage: Usage;
}

export interface Attempt<Context> {
  context: Context;
  /** What the check threw, if anything. */
  error: unknown;
}

/** An endless loop is too costly to meet again and again, and a stub has nothing to show. */
export function isShrinkable({ context, error }: Attempt<Session>): boolean {
  const isWrongAnswer = typeof error === "object" && error !== null && "matcherResult" in error;
  const hasFailed = isWrongAnswer || error instanceof FaultError;
  return hasFailed && context.faults.every(({ kind }) => kind === "threw");
}

/**
 * Leaves out halves, then quarters, and so on down to single moves, wherever the game still fails without them.
 * It works from the end, since the moves after a failure never matter.
 * @param play runs the check in a fresh sandbox, so that nothing is left over from the last try
 */
export async function shortestFailure<Context extends Session>(
  whole: Attempt<Context>,
  play: (kept: KeptMoves, fuel: number) => Promise<Attempt<Context>>,
): Promise<Attempt<Context>> {
  let kept = Array.from({ length: whole.context.played?.length ?? 0 }, (_, index) => index);
  whole.context.keptMoves = kept;
  // A part of the game needs about as much as the whole did, so this soon stops an endless loop.
  const fuel = Math.max(LIMITS.fuelAfterRunaway, 2 * whole.context.usage.fuel);
  let [shortest, tries, spent] = [whole, 0, 0];
  let size = Math.ceil(kept.length / 2);
  while (size > 0) {
    const before = kept.length;
    for (let end = kept.length; end > 0; end -= size) {
      const fewer = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
      if (fewer.length === 0) continue;
      if (++tries > MOST_TRIES || spent > MOST_FUEL) return shortest;
      const attempt = await play(fewer, fuel);
      spent += attempt.context.usage.wholeFuel ?? 0;
      if (isShrinkable(attempt)) [shortest, kept] = [attempt, fewer];
    }
    // Leaving out one move can make another needless.
    const goesRoundAgain = size === 1 && kept.length < before;
    if (!goesRoundAgain) size = Math.floor(Math.min(size, kept.length) / 2);
  }
  return shortest;
}

/** For a long game that failed. It gets no hint, since hints are written for mistakes that the other checks find. */
export function ofLongGame(verdict: CheckVerdict, { played, keptMoves }: Session): CheckVerdict {
  const { feedback } = verdict;
  return {
    ...verdict,
    restsOn: played?.restsOn,
    feedback:
      feedback && keptMoves ? { ...feedback, problem: SHORT_GAME, hint: undefined } : feedback,
  };
}
