// A running program's line to the outside.
import { STOP } from "../../programs/protocol";
import type { ProgramEvent, Reading } from "../../programs/protocol";

// Taken before the program can replace them.
const { parse, stringify } = JSON;

/** So many of the first pieces of output, and of the first questions, say which line made them. */
const MOST_TRACED = 300;

export class Link {
  public isOver = false;
  private traced = 0;

  public constructor(private readonly send: (json: string) => string) {}

  /** Where the program is now. A stack takes time, so a long run goes on without. */
  public trace(): string | undefined {
    return this.traced++ < MOST_TRACED ? new Error().stack : undefined;
  }

  public write(kind: "printed" | "error", text: string): void {
    if (text !== "") this.tell({ kind, text, stack: this.trace() });
  }

  /** @returns null at the end of the input */
  public read(reading: Reading, isOneLine: boolean, stack?: string): string | null {
    return this.tell({ kind: "read", reading, isOneLine, stack }) as string | null;
  }

  /** @throws once the run is over, to leave the program's code */
  public tell(event: ProgramEvent): unknown {
    const answer = this.isOver ? STOP : this.send(stringify(event));
    if (answer !== STOP) return parse(answer);
    const error = new Error("The program has ended");
    if (!this.isOver) this.send(stringify({ kind: "stopped", stack: error.stack }));
    this.isOver = true;
    throw error;
  }
}
