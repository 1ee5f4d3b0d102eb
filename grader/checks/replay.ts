import { MAX_TRACED_CALLS } from "../canvas/recording";
import type { Recording } from "../canvas/recording";
import type { Replay } from "../result";
import type { Drawing } from "./drawing";
import type { MatcherResult } from "./matcher-facts";

const MAX_PLACES = 3;

/** The student's drawing that a failed assertion shows, if it shows one. */
export function drawingIn(error: unknown): Drawing | undefined {
  return (error as { matcherResult?: MatcherResult } | undefined)?.matcherResult?.mismatch?.pictures
    ?.got;
}

/** @param placesIn finds the student's own lines in a stack trace */
export function replayOf(
  recording: Recording | undefined,
  placesIn: (stack: string) => Replay["places"][number],
): Replay | undefined {
  const { width = 0, height = 0, calls = [], stacks } = recording ?? {};
  if (!stacks || calls.length === 0 || calls.length > MAX_TRACED_CALLS) return undefined;
  const placesOf = new Map([...new Set(stacks)].map((stack) => [stack, placesIn(stack)]));
  const places = calls.map(
    (_call, index) => placesOf.get(stacks[index])?.slice(0, MAX_PLACES) ?? [],
  );
  return { width, height, calls, places };
}
