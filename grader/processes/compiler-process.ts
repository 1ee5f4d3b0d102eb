import type { analysis } from "../analysis";
import { InputError, messageOf } from "../base/errors";
import type { HandIn } from "../intake/hand-in";
import { LIMITS } from "../limits";
import { ProcessLost, WorkerProcess } from "../node/processes/worker-process";

type Stage = keyof typeof analysis;
type Answer<Asked extends Stage> = Awaited<ReturnType<(typeof analysis)[Asked]>>;

export interface CompilerRequest {
  stage: Stage;
  handIn: HandIn;
}

const MAX_TRIES = 3;

function tooMuchFor(stage: Stage): Error {
  const tool = stage === "lint" ? "linter" : "compiler";
  return new Error(
    `The ${tool} did not finish. A type or an expression in these files may be too large or too deeply nested for it; simplify the most complicated one.`,
  );
}

/** Compiles and lints in a process of its own, since a hand-in can stall the compiler as well as a check. */
export class CompilerProcess {
  private readonly worker = new WorkerProcess<CompilerRequest>("compiler", [
    `--max-old-space-size=${LIMITS.analysisHeapMb}`,
  ]);

  public start(): void {
    this.worker.start();
  }

  public stop(): void {
    this.worker.stop();
  }

  /** A process that was killed from outside is started again. */
  public async ask<Asked extends Stage>(stage: Asked, handIn: HandIn): Promise<Answer<Asked>> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.worker.ask<Answer<Asked>>({ stage, handIn });
      } catch (error) {
        // Stopped half-way, the compiler may have left its shared state in pieces.
        if (!(error instanceof InputError)) this.worker.stop();
        if (messageOf(error).includes("Maximum call stack")) throw tooMuchFor(stage);
        if (!(error instanceof ProcessLost)) throw error;
        if (
          error.cause !== "outside" &&
          (error.cause !== "crash" || error.message.includes("heap"))
        )
          throw tooMuchFor(stage);
        if (tries === MAX_TRIES) throw error;
      }
    }
  }
}
