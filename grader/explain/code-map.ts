// What the compiler's process reads from a hand-in's translated code, for the checks' process to try. All is plain data.
import type { Module } from "../compile/translation";
import type { EditKind, Splice } from "../edits/small-edit";

export interface Span {
  at: number;
  end: number;
}

/** A function or a method that is not inside another. */
export interface Routine extends Span {
  /** Such as "Dart.toss". */
  name: string;
  file: string;
  line: number;
  lastLine: number;
  /** Its span is its body, which is an expression in `(x) => x + 1`. */
  isExpression: boolean;
  /** Those that are plain names. */
  parameters: string[];
  /** Whether the student added it. It then has no checks of its own, and is a part of whatever calls it. */
  isHelper?: boolean;
}

/** An expression inside a place, whose value a reader would want to know. */
export interface Part extends Span {
  code: string;
  /** How it must be read: as the name in `{ x }`, or once more, just before the place runs. */
  form?: "shorthand" | "ahead";
}

/** What is seldom meant, and so is a clue by itself. */
export type Oddity =
  | "unused-result"
  | "unused-value"
  | "falls-through"
  | "unawaited-callback"
  | "caret"
  | "unfilled-template";

/** The smallest thing that is counted as having run: a statement's expression, or a statement that has none. */
export interface Place extends Span {
  file: string;
  /** In the student's source. */
  line: number;
  /** Its index among the routines. There is none at the top of a file. */
  routine?: number;
  role: "condition" | "return" | "store" | "action" | "jump";
  /** What it gives a value to, as the student wrote that. */
  stores?: string;
  /** Its own code, if it is all of a callback, such as `age > 18` in `filter((age) => age > 18)`. */
  callback?: string;
  /** The name by which other functions would read that, if they can. */
  shares?: string;
  /** The names of all the variables and fields that it reads. */
  reads: string[];
  /** The variables and fields that it sets, or whose contents it changes. */
  writes: { name: string; isLocal: boolean }[];
  /** How many things it decides or works out. A line that only passes values on has none. */
  work: number;
  /** Those that it reads, the names that it writes, and its constants. */
  words: string[];
  parts: Part[];
  oddity?: Oddity;
}

/** The slips that small edits undo, and some larger ones. */
export type RepairKind =
  | EditKind
  /** A piece of a statement is left out. */
  | "missing"
  /** A whole statement is left out. */
  | "step"
  /** The case of an empty list or text is left out. */
  | "empty"
  /** A number is twice or half what it should be. */
  | "scale"
  /** A statement is in the wrong block, or in the wrong part of it. */
  | "moved"
  /** A value is read, made or changed too soon. */
  | "early"
  /** A function is called where it should be handed over. */
  | "called"
  /** Two entries of a table have each other's values. */
  | "entries"
  /** A function's change outlasts its call. */
  | "lasting"
  /** All the objects of a class change one thing. */
  | "shared";

/** A change that might make a failing check pass. It never leaves this stage. */
export interface Repair {
  kind: RepairKind;
  /** The index of the place that it blames. */
  place: number;
  line: number;
  splices: Splice[];
  /** How likely it is before anything is run, from 0 to 1. */
  weight: number;
  /** The expression around it that can be worked out twice without harm, if there is one. */
  within?: Span;
  /** For a lasting change: what is changed. */
  subject?: string;
}

export interface MapRequest {
  /** The student's own. */
  modules: Module[];
  /** Those of them to map. */
  files: string[];
}

export interface CodeMap {
  routines: Routine[];
  places: Place[];
  repairs: Repair[];
}

/** The names, and the numbers of two digits or more, by which a text and a piece of code can be matched. */
export function wordsIn(text: string = ""): string[] {
  return [...new Set(text.match(/\b([A-Za-z]\w{3,}|\d{2,}|\d+\.\d+)\b/g))];
}
