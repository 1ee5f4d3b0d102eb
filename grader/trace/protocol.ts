// What instrumented code, the tracer inside the run, and the reader outside it agree on.
import type { Call } from "../canvas/recording";
import type { CheckRequest } from "../checks/verdict";
import type { Module } from "../compile/translation";
import type { HandIn } from "../intake/hand-in";
import type { TRACE_SIZES } from "../limits";
import type { Feedback, SourceFile, Suspect } from "../result";
import type { Place, Span, StepKind, Value } from "./trace";

/** The one name that instrumented code needs from outside. */
export const ENTER = "__enter";

/** The entry of the sandbox's library that holds the tracer. */
export const TRACER_MODULE = "<library>/tracer";

/** What that entry tells first. Each sandbox counts its steps from 0. */
export const NEW_SANDBOX = "new sandbox";

/** What it asks before its first step. The reply is the `TracerSettings`, so all runs can share their code. */
export const SETTINGS = "settings";

/** A place in the code at which the run takes a step. Its number is its place in the list of all. */
export interface Site extends Place {
  kind: StepKind;
  lastLine: number;
  /** The variables whose values the step is given. */
  names: string[];
  /** For a call: the function's name, and the variables from outside that it uses, with "this". */
  owner?: string;
  outside?: string[];
  /** The code of a condition, or of a part of a loop's head. */
  code?: string;
  /** These two tell loops apart: the one whose condition or round this is, and the one that begins here. */
  loop?: string;
  begins?: string;
  /** Whether it only marks where a loop begins, and is not shown. */
  isSilent?: boolean;
  /** The variables that a round gives their next values. */
  renews?: string[];
}

/** What a run is to tell. */
export interface TracerSettings {
  /** It ends after this many steps. */
  mostSteps: number;
  /** The steps to tell in full. Without this it tells only the path, and the outermost calls. */
  spans?: Span[];
  /** The one canvas whose calls are told, or -1 for none. Without this, all canvases' are. */
  canvas?: number;
  /** Whether the run may be stopped dead, so that its first steps cannot wait to be told together. */
  isUrgent?: boolean;
}

/** A value is null while its variable has none yet. */
export type FrameNote = [
  id: number,
  sites: [call: number, reached: number, ofValues: number],
  values: (Value | null)[],
  outside: (Value | null)[],
];

/** What the tracer tells, each as JSON. An `index` counts the steps of the run from 0. */
export type Note =
  | ["path", sites: number[]]
  | ["began", index: number, args: Value[]]
  | ["ended", began: number, index: number, result: Value | null]
  | ["step", index: number, site: number, value: Value | null, depth: number, frames: FrameNote[]]
  /** What is printed or drawn from here on is not the doing of the last step that was told. */
  | ["gap"]
  | ["canvas", id: number, width: number, height: number]
  | ["drew", canvas: number, index: number, call: Call, sites: number[]]
  | ["stopped"];

export interface InstrumentRequest {
  handIn: HandIn;
  /** The modules that are to tell of their steps. */
  files: string[];
}

/** The student's own files, translated so that they tell of their steps. */
export interface Instrumented {
  modules: Module[];
  /** In a browser, only the compiler's worker has the library. */
  tracer: Module;
  sites: Site[];
  texts: SourceFile[];
  /** The scripts of pages, each by its own text. */
  scripts: [plain: string, traced: string][];
}

/** A visible failure, as its card tells of it. */
export interface Failure extends Pick<Feedback, "called" | "got">, Pick<Suspect, "saw"> {
  id: string;
  kind: "wrong" | "threw" | "halted";
  /** The calls to show: those that the card names, all but the loading of files, or all. */
  shows: "named" | "functions" | "all";
  suspect?: Place;
}

export interface TraceRequest extends CheckRequest {
  instrumented: Instrumented;
  failures: Failure[];
  sizes: (typeof TRACE_SIZES)[keyof typeof TRACE_SIZES];
}
