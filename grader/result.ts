// The one object that feeds every output. docs/reference.md describes it; fields may be added, never changed.
import type { RendererName } from "./canvas/surface";
import type { Note } from "./notes";

export const FORMAT_VERSION = 1;

export interface Points {
  score: number;
  maxScore: number;
}

export interface SourceFile {
  /** Relative to the folder of the required files, with forward slashes. */
  name: string;
  text: string;
}

export interface Picture {
  caption: string;
  /** In base64. */
  png: string;
  /** The width to show it at, in CSS pixels. */
  width: number;
  /** In a lesson: the steps that drew it, as `packed` in trace/packing.ts gives them. */
  trace?: string;
}

/** What the run says of the place that a failure's `file` and `line` name. It never holds the fix. */
export interface Suspect {
  /** With "function" the evidence is thin, and `line` is only where that function begins. */
  sure: "likely" | "possible" | "function";
  /** The function that the line is in, such as "Dart.toss". */
  member?: string;
  /** The line's text. */
  source?: string;
  /** The values that its parts had, the last time that it mattered in the failing check. */
  saw?: { code: string; value: string }[];
  /** What the line then did: the value that it returned, that it stored in `code`, or that its condition had. */
  outcome?: { kind: "returned" | "stored" | "asked"; code?: string; value: string };
  /** What else was seen there, in a sentence. */
  remark?: string;
  /** Where the error was thrown, if that is another line, as in "Dart.ts, line 7". */
  threwAt?: string;
  /** The calls or tests without which this one would not fail. */
  earlier?: string[];
  /**
   * The same for hand-ins that fail for the same cause, however their code is laid out or named:
   * the function, and the first check that the mistake makes fail, as in "Dart.toss: toss-spread".
   */
  cause: string;
}

/** One line of a program's terminal. A note is ours, such as "(no more input)". */
export interface ScreenLine {
  parts: { kind: "printed" | "typed" | "error" | "note"; text: string }[];
  /** Present on the line with the first difference. */
  isMarked?: true;
}

/** A failed run of a program, as its user would have seen it. */
export interface Dialogue {
  screen: ScreenLine[];
  /** Where in `expected` and in `got` the first difference is. */
  marks?: { expected: Columns; got: Columns };
  /** The names of the files that the run gave the program. */
  files?: string[];
}

/** Why a check did not pass, in parts that each report lays out in its own way. */
export interface Feedback {
  /** What happened, where "expected" and "got" cannot say it. */
  problem?: string;
  called?: string;
  expected?: string;
  got?: string;
  dialogue?: Dialogue;
  /** For a test of a web page: the part in question, as HTML. */
  page?: string;
  hint?: string;
  file?: string;
  line?: number;
  /** Present once a visible failure has been explained. */
  suspect?: Suspect;
  /** The steps of the failing call, as `packed` in trace/packing.ts gives them. Only on request, and never for a hidden check. */
  trace?: string;
}

/** Where a check or a test is written. */
export interface Declaration {
  /** As a path in the assignment's folder. */
  file: string;
  /** These two are known for an ordinary test. Its own title is the last, after those of each `describe`. */
  line?: number;
  titles?: string[];
}

export interface CheckResult extends Points, Feedback {
  id: string;
  step: string;
  title: string;
  status: "passed" | "failed" | "blocked";
  hidden: boolean;
  /** All of the feedback as plain text; empty for a passed check. */
  message: string;
  /** For a blocked check: the member that it waits for, and why. */
  waitsFor?: {
    member: string;
    because: "not-started" | "missing" | "fails";
    /** Present where the student has written code beside the stub's line. */
    isBegun?: true;
  };
  /** Present where it failed for needing too many steps, or too much time or memory. */
  isOverLimit?: true;
  /** For a failed check: the id of an earlier one that seems to fail for the same cause, and whose card stands for both. */
  follows?: string;
  /** What the student's code printed. */
  log?: string[];
  pictures?: Picture[];
  /** Only on request, and never for a hidden one. */
  declared?: Declaration;
}

export interface StepResult extends Points {
  id: string;
  title: string;
  lesson?: string;
  state: "done" | "in-progress" | "not-started";
}

export const STYLE_CATEGORIES = [
  "names",
  "constants",
  "whitespace",
  "unnecessary",
  "structure",
  "documentation",
] as const;

/** Where on its line something begins and ends, counted from 0. */
export type Columns = [from: number, to: number];

export interface StyleFinding {
  file: string;
  line: number;
  columns?: Columns;
  rule: string;
  category: string;
  message: string;
}

export interface StyleResult extends Points {
  findings: StyleFinding[];
  categories: (Points & { id: string })[];
  /** The share of the starter's members that is written, from 0 to 1. */
  share: number;
}

export interface CompileError {
  file: string;
  line: number;
  columns?: Columns;
  /** TypeScript's number for the error, or 0 for one of ours. */
  code: number;
  /** In words for a beginner. */
  message: string;
  /** In the compiler's words. */
  original: string;
  /** The line itself. */
  source: string;
}

/** A use of something that compiles, and that the sandbox lacks. It costs points only where a check runs into it. */
export interface Unavailable {
  file: string;
  line: number;
  columns: Columns;
  /** Such as "fetch", "fs" or "process.stdin". */
  name: string;
  message: string;
}

export interface Deduction {
  reason: "does-not-compile" | "does-not-run" | "does-not-work";
  points: number;
}

/** One of the student's tests, or a part of a file that could not declare any. */
export interface StudentTest {
  file: string;
  line?: number;
  /** Those of its `describe`s, and last its own. There are none for a part of a file. */
  titles: string[];
  /** A test is "waiting" while the code that it is about is not written. */
  status: "passed" | "failed" | "skipped" | "waiting";
  failure?: Feedback;
  log?: string[];
}

export interface StudentTestsResult {
  caught: number;
  /** There are none in an edition that may not have them. */
  wrongVersions: number;
  tests: StudentTest[];
}

/** The most that correctness counts for, until some checks pass. The rest is the deduction "does-not-work". */
export interface Ceiling {
  points: number;
  /** The ids of those that have not passed. */
  checks: string[];
}

export interface Graded extends Points {
  formatVersion: number;
  assignment: string;
  title: string;
  status: "graded";
  correctness: Points;
  style: StyleResult;
  deduction: Deduction | null;
  /** Present where the checks have earned more than it. */
  ceiling?: Ceiling;
  /** How many of the final grade's points a person marks. Where there are any, `score` is only the automatic part. */
  byHand?: number;
  /** None for an assignment that has only ordinary tests. */
  renderer: RendererName | null;
  seed: number;
  /** Whether the hidden checks counted. */
  scope: "all" | "visible";
  /** The one step that was asked for, if any. */
  step: string | null;
  steps: StepResult[];
  checks: CheckResult[];
  /** Present where the student writes tests. */
  studentTests?: StudentTestsResult;
  compileErrors: CompileError[];
  /** Present where the rubric takes nothing off for them. The checks' results are then shown beside them. */
  compileErrorsAreFree?: true;
  /** Present where there are any. */
  unavailable?: Unavailable[];
  /** Why the hand-in does not run, if it does not. */
  crash: Feedback | null;
  notStarted: string[];
  /** The one thing to do next. */
  next: string;
  notes: string[];
  /** The same notes, each as its kind and facts. */
  noteFacts: Note[];
  /** These two are present in illustrated results only. */
  files?: SourceFile[];
  picture?: Picture;
}

export interface Ungraded {
  formatVersion: number;
  assignment: string | null;
  status: "unreadable" | "error";
  score: null;
  maxScore: number | null;
  message: string;
  checks: [];
  notes: string[];
}

export type Result = Graded | Ungraded;

export function ungraded(
  status: Ungraded["status"],
  message: string,
  assignment: string | null = null,
): Ungraded {
  return {
    formatVersion: FORMAT_VERSION,
    assignment,
    status,
    score: null,
    maxScore: null,
    message,
    checks: [],
    notes: [],
  };
}

/** TypeScript numbers its errors of grammar below this. */
const FIRST_TYPE_ERROR = 2000;

export function isGrammarError({ code }: Pick<CompileError, "code">): boolean {
  return code < FIRST_TYPE_ERROR;
}

/** Whether a report shows the compiler's errors alone, since whatever else is found may be their echo. */
export function stopsAtCompiling({
  compileErrors,
  compileErrorsAreFree,
}: Pick<Graded, "compileErrors" | "compileErrorsAreFree">): boolean {
  return compileErrors.some((error) => !compileErrorsAreFree || isGrammarError(error));
}
