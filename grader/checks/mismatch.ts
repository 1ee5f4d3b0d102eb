import type { Box, Point } from "../canvas/recording";
import type { Drawing } from "./drawing";

/** A mistake that learners make. The hint of the first one that fits is shown. Hints hold no values, so that they can be counted. */
export interface Mistake {
  /** Whether the student's answer shows this mistake. */
  when: boolean;
  hint: string;
}

/** A dashed circle over a picture, to show where the fault is. */
export interface Marker extends Point {
  radius: number;
}

/** How an answer differs from what a rule asks for. */
export interface Mismatch {
  expected: string;
  got: string;
  mistakes?: Mistake[];
  /** These two are those of the latest call, unless they are given. */
  called?: string;
  member?: string;
  /** For a check of the whole game: where an earlier check has failed too, that one is the cause, and this gets no card or hint. */
  isConsequence?: boolean;
  pictures?: { got: Drawing; expected?: Drawing; markers?: Marker[]; view?: Box };
}
