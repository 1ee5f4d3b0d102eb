// What goes to the checks' process to be explained, and what comes back. No repair is in the answer.
import type { CheckRequest, CheckVerdict } from "../checks/verdict";
import type { Suspect } from "../result";
import type { CodeMap, Oddity } from "./code-map";

/** A visible check, as the grade left it. */
export interface Subject extends Pick<CheckVerdict, "loaded"> {
  id: string;
  step: string;
  /** For an ordinary test: tests of one file share their state. */
  testFile?: string;
  outcome: "passed" | "wrong" | "threw" | "halted";
  /** Where the grade points: the line that threw, or else the function that the check called. */
  file?: string;
  line?: number;
  /** What it got, or what went wrong, to tell whether it fails in the same way when it runs alone. */
  symptom?: string;
  hint?: string;
  /** For a spec's check: the calls that its card shows. A test ends at the assertion that fails, and needs none. */
  called?: string;
  /** Whether it passes an empty list or text. */
  passesNothing: boolean;
  /** The words that only its wrong answer has. */
  words: string[];
  /** The earlier check that the grade took for its cause, going by the hints and the functions' names. */
  follows?: string;
}

export interface FindingRequest extends CheckRequest {
  map: CodeMap;
  /** In the report's order. */
  subjects: Subject[];
}

/** Something that was seen at a line. words.ts has a sentence for each kind. */
export type Observation =
  | { kind: Oddity | "sort" | "binding" | "truthiness" | "copy" | "NaN" }
  | { kind: "step" | "moved" | "early" | "shared" | "called" }
  | { kind: "never-true" | "never-false" }
  | { kind: "lasting"; subject: string };

/** One cause. */
export interface Finding extends Pick<Suspect, "sure" | "member" | "saw" | "outcome"> {
  /** The checks that it makes fail. The first gets the card. */
  ids: string[];
  file?: string;
  line?: number;
  observation?: Observation;
  /** Whether a change here makes the check pass and breaks no other, and little points elsewhere. */
  isBorneOut?: boolean;
  /** Whether its hint may be due to an earlier card's mistake. */
  hintIsStale?: boolean;
  /** The calls in the same check, or else the ids of the tests, without which it would pass. */
  earlierCalls?: string[];
  earlierTests?: string[];
}
