// How the entries that read input find the standard input of a running program.
import type { StandardInput } from "./standard-input";

/** One of readline's interfaces, as standard input knows it. */
export interface LineReader {
  /** The stack of the call that asked, while a question has no answer. */
  readonly asked: { stack?: string } | undefined;
  /** Whether a line would reach any code. */
  readonly isListening: boolean;
  /** Whether any code runs when the input ends. */
  readonly awaitsEnd: boolean;
  take(text: string): void;
  finish(): void;
}

/** Under ordinary tests, nobody types into `process.stdin`. */
export function standardInput(): StandardInput | undefined {
  const stdin = globalThis.process?.stdin as unknown as StandardInput | undefined;
  return stdin?.readers ? stdin : undefined;
}

/** Shows a question, and gives the line that answers it, or null at the end of the input. */
export function ask(question: unknown): string | null {
  const input = standardInput();
  if (!input)
    throw new Error(
      "Nobody types while a test runs, so a question gets no answer. Ask only inside if (require.main === module)",
    );
  return input.ask(String((question as string | undefined) ?? ""));
}
