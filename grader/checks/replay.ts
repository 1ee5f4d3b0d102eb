import type { Translation } from "../compile/translation";
import type { Replay } from "../result";
import { placesIn } from "../sandbox/fault";
import type { Drawing } from "./drawing";
import type { MatcherResult } from "./matcher-facts";

const MAX_CALLS = 5000;
const MAX_PLACES = 3;

/** The student's drawing that a failed assertion shows, if it shows one. */
export function drawingIn(error: unknown): Drawing | undefined {
  return (error as { matcherResult?: MatcherResult } | undefined)?.matcherResult?.mismatch?.pictures
    ?.got;
}

export function replayOf(
  drawing: Drawing | undefined,
  { modules }: Translation,
): Replay | undefined {
  const { width = 0, height = 0, calls = [], stacks } = drawing?.recording ?? {};
  if (!stacks || calls.length === 0 || calls.length > MAX_CALLS) return undefined;
  const placesOf = new Map([...new Set(stacks)].map((stack) => [stack, placesIn(stack, modules)]));
  const places = calls.map(
    (_call, index) => placesOf.get(stacks[index])?.slice(0, MAX_PLACES) ?? [],
  );
  return { width, height, calls, places };
}
