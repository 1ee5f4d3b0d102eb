// The steps of a run, as plain data: all that the viewer shows.
import type { Recording } from "../canvas/recording";

export interface Place {
  file: string;
  line: number;
}

/** A copy of the start of an array, an object, a map or a set. */
export interface Compound {
  kind: "list" | "object" | "map" | "set" | "function";
  /** The name of its class, unless it is a plain array or object. Of a function, only its name is kept. */
  type: string;
  /** The same number means the very same object. */
  id: number;
  entries: [key: Value, value: Value][];
  /** How many entries are left out. */
  more: number;
}

/** Whatever has no parts is the text that one would write for it, such as `7` or `"up"`. */
export type Value = string | Compound;

export type Variable = [name: string, value: Value];

/** A call that has begun and not yet ended, at the line that it has reached. */
export interface Frame extends Place {
  id: number;
  /** Such as "Dart.toss". It is empty for the top of a file. */
  name: string;
  variables: Variable[];
  /** Those that it uses, and that are declared outside it. */
  outside: Variable[];
}

export type StepKind =
  /** A function begins. */
  | "call"
  /** A statement runs. */
  | "line"
  /** The rest of a statement runs, after the calls in it, or after waiting. */
  | "back"
  /** A loop without a condition begins a round. */
  | "round"
  /** What a condition came to. */
  | "true"
  | "false"
  /** The three ways in which a function ends. */
  | "return"
  | "end"
  | "throw";

/** From one place in a list up to another, which is not included. */
export type Span = [from: number, to: number];

export interface Step extends Place {
  kind: StepKind;
  lastLine: number;
  /** The code of a condition, or of a part of a loop's head. */
  code?: string;
  /** For a loop's condition or round: the round that it would begin. It is 0 where the count was cut away. */
  round?: number;
  /** What was returned or thrown. */
  value?: Value;
  /** The innermost calls, from the inside out, with the values that the step began with. */
  frames: Frame[];
  /** How many calls there are in all. */
  depth: number;
  /** The variables to which this step gives new values. */
  changes: Variable[];
  /** What this step adds to the trace's `printed`, and to the calls of its `drawing`. */
  prints: Span;
  draws: Span;
  /** How many steps before this one are left out. */
  skipped?: number;
}

export interface TracedDrawing extends Pick<Recording, "width" | "height" | "calls"> {
  /** For each call, the student's lines that led to it, from the inside out. */
  places: Place[][];
}

export interface Trace {
  steps: Step[];
  /** The step to show first. */
  opensAt: number;
  /** The line that the card points at. */
  suspect?: Place;
  /** What came after the last step: more steps, more than could be followed, or an error outside any function. */
  rest?: "left-out" | "unfinished" | "error";
  /** The lines of each file, by their numbers. Of a long file there are only those near the steps. */
  files: Record<string, Record<number, string>>;
  printed: string[];
  /** The places in `printed` of the lines that were not printed, but read by a program. */
  typed?: number[];
  /** Present in a drawing that an earlier release saved, which knows only its lines. */
  lacksValues?: true;
  /** It is "too-large" where it had to be left out. */
  drawing?: TracedDrawing | "too-large";
}
