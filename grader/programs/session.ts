// The far side of a program's terminal: it gives the input, and keeps all that passes.
import { currentRerun } from "../sandbox/rerun";
import { haltFor } from "../sandbox/sandbox";
import type { Halt } from "../sandbox/sandbox";
import { STOP } from "./protocol";
import type { InputWay, ProgramEvent, Reading } from "./protocol";

/** What one run is given. */
export interface Launch {
  args: string[];
  input: string;
  way: InputWay;
  seed: string;
  /** After so many characters of output it is stopped. */
  mostOutput: number;
  /** Whether a person may yet type more. The run then stops where it reads past the input. */
  isOpen?: boolean;
  /** The files that it finds, each with its place on the host. */
  given?: Record<string, string>;
  /** The files whose text is wanted at the end. */
  wanted?: string[];
}

export interface Piece {
  /** "ended" is the end of the input, and has no text. */
  kind: "printed" | "error" | "typed" | "ended";
  text: string;
  /** How much had been printed before it. */
  at: number;
  stack?: string;
}

export type Ending =
  | { kind: "exit"; status: number; files: Record<string, string | null> }
  | { kind: "crash"; message: string; stack: string }
  /** It is ticking if most of its work went into waiting for timers. */
  | { kind: "halt"; halt: Halt; stack: string; isTicking?: true }
  /** It printed too much, or it kept asking after the input had ended. */
  | { kind: "flood" | "asking"; stack: string }
  /** It waits for a person. */
  | { kind: "paused"; reading: Reading };

export interface Outcome {
  pieces: Piece[];
  /** All that went to standard output. */
  output: string;
  ending: Ending;
  /** Set if it read past the end of the input. */
  starved?: { reading: Reading; at: number; stack: string };
  /** Whether it took input as it came, and so may act otherwise if that comes in another way. */
  isTimingSensitive: boolean;
  /** The work that it took. */
  fuel: number;
  memoryBytes: number;
}

/** A program may ask again after it has got null, but not for ever. */
const MOST_READS_PAST_END = 20;
/** Nobody types more, and each line on its own takes a turn of the event loop. */
const MOST_TYPED_LINES = 2000;
const PIPE_BYTES = 65_536;

export class Session {
  public readonly pieces: Piece[] = [];
  public output = "";
  public ending: Ending | undefined;
  public starved: Outcome["starved"];
  public isTimingSensitive = false;
  private readonly counts = { taken: 0, lines: 0, pastEnd: 0, errors: 0 };

  public constructor(private readonly launch: Launch) {}

  public end(ending: Ending): void {
    this.ending ??= ending;
    // The place where it was stopped is learned a moment later.
    if ("stack" in this.ending && "stack" in ending) this.ending.stack ||= ending.stack;
  }

  /** A program can change what its side sends, so nothing in an event is trusted. */
  public answer(json: string): string {
    const event = Object(JSON.parse(json)) as ProgramEvent;
    const stack = "stack" in event ? String(event.stack) : "";
    if (event.kind === "stopped") this.end({ kind: "flood", stack });
    else if (event.kind === "crash") {
      const message = String(event.message);
      const halt = haltFor(message);
      this.end(halt ? { kind: "halt", halt, stack } : { kind: "crash", message, stack });
    } else if (this.ending) return STOP;
    else if (event.kind === "exit")
      this.end({ kind: "exit", status: Number(event.status), files: { ...event.files } });
    else if (event.kind === "read") {
      const text = this.read(event.reading, event.isOneLine, stack);
      if (!this.ending) return JSON.stringify(text);
    } else this.write(event.kind === "error" ? "error" : "printed", String(event.text), stack);
    return this.ending ? STOP : "null";
  }

  private add(kind: Piece["kind"], text: string, stack?: string): void {
    if (text !== "") currentRerun()?.onPrint?.(text.replace(/\n$/, ""), kind === "typed");
    const last = this.pieces.at(-1);
    if (last?.kind === kind && !stack && !last.stack) last.text += text;
    else this.pieces.push({ kind, text, at: this.output.length, ...(stack && { stack }) });
  }

  private write(kind: "printed" | "error", whole: string, stack: string): void {
    const room =
      this.launch.mostOutput - (kind === "error" ? this.counts.errors : this.output.length);
    const text = whole.slice(0, room);
    if (text !== "") this.add(kind, text, stack);
    // Standard error is not judged, so no amount of it fails a run.
    if (kind === "error") return void (this.counts.errors += text.length);
    this.output += text;
    if (whole.length > room) this.end({ kind: "flood", stack });
  }

  private read(reading: Reading, isOneLine: boolean, stack: string): string | null {
    const { counts, launch } = this;
    const { input } = launch;
    const isAtOnce = launch.way === "piped" || counts.lines++ >= MOST_TYPED_LINES;
    const from = counts.taken + (isAtOnce && !isOneLine ? PIPE_BYTES : 0);
    const lineEnd = input.indexOf("\n", from) + 1 || input.length;
    const text = input.slice(counts.taken, reading === "whole" ? undefined : lineEnd);
    counts.taken += text.length;
    this.isTimingSensitive ||= reading === "follows" || reading === "listens";
    if (text !== "") this.add("typed", text);
    if (text === "" || reading === "whole") this.meetEnd(reading, stack);
    return text === "" ? null : text;
  }

  private meetEnd(reading: Reading, stack: string): void {
    if (this.launch.isOpen) return this.end({ kind: "paused", reading });
    if (!this.starved) this.add("ended", "");
    this.starved ??= { reading, stack, at: this.output.length };
    if (++this.counts.pastEnd > MOST_READS_PAST_END) this.end({ kind: "asking", stack });
  }
}
