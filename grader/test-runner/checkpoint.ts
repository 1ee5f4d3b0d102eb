// After each test that had to be stopped, the rest go on in a fresh sandbox. To load their file anew each time would
// cost the square of their number, so it is loaded once more, and each later sandbox is a copy of that one.
import type { Interpreter } from "../sandbox/interpreter";
import type { MemoryCopy } from "../sandbox/memory-copy";

/** A sandbox in which a file's tests are declared, and none has run. `Facts` is what the outside has noted by then. */
export class Checkpoint<Facts> {
  private saved: { interpreter: Interpreter; memory: MemoryCopy; facts: Facts } | undefined;

  public save(interpreter: Interpreter, facts: Facts): void {
    this.saved = { interpreter, memory: interpreter.copyOfMemory(), facts };
  }

  /** @returns undefined if the file must be loaded, since nothing is saved that fits this interpreter */
  public restore(interpreter: Interpreter): Facts | undefined {
    if (this.saved?.interpreter !== interpreter) return undefined;
    this.saved.memory.restore();
    return this.saved.facts;
  }
}
