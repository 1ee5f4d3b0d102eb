// What crosses the wall when a program runs. What it should print never does: it is judged outside.

/** All at once, as with `node main.js < file`, or a line at a time, as a person gives it. */
export const INPUT_WAYS = ["typed", "piped"] as const;
export type InputWay = (typeof INPUT_WAYS)[number];

export interface ProgramStart {
  op: "program";
  main: string;
  args: string[];
  seed: string;
  way: InputWay;
  /** The files whose text is wanted when it ends. */
  wanted: string[];
  /** The entries of the library that are loaded before it. */
  library: string[];
  /** The files with `await` at their top, each after those that it imports. */
  awaited: string[];
}

/** How a program reads, which decides what the end of the input means to it. */
export type Reading =
  /** It takes all that there is, as `readFileSync(0)` does. */
  | "whole"
  /** It asks for one line, and gets null at the end, as with `prompt`. */
  | "asks"
  /** It asks for one line, and would never go on without it. */
  | "waits"
  /** It takes lines as they come, and has code for their end. */
  | "follows"
  /** It takes lines as they come, and has no such code. */
  | "listens"
  /** Its input is open, and no code takes a line or the end. */
  | "ignores";

export type ProgramEvent =
  | { kind: "printed" | "error"; text: string; stack?: string }
  /** Its answer is the next piece of input, or null at the end. */
  | { kind: "read"; reading: Reading; isOneLine: boolean; stack?: string }
  | { kind: "exit"; status: number; files: Record<string, string | null> }
  | { kind: "crash"; message: string; stack: string }
  /** Where the program was when it was told to stop. */
  | { kind: "stopped"; stack: string };

/** The answer to any event, once the run is over. Any other answer is JSON. */
export const STOP = "stop";

/** What the library's entry "program" gives the guest. */
export interface RunningProgram {
  /** Runs a piece of the program, as one turn of Node's event loop. */
  turn(work: () => unknown): void;
  /** Takes a value that the program has thrown away, which may be a promise that fails. */
  dropped(value: unknown): void;
  /** For how many milliseconds timers go before the next input. Undefined if nothing is reading. */
  patience(): number | undefined;
  /** Gives the program its next input, or the end of it. */
  type(): void;
  /** Nothing is left to do. */
  end(): void;
}

export type StartProgram = (start: ProgramStart, tell: (json: string) => string) => RunningProgram;
