import pLimit from "p-limit";
import type { analysis } from "../analysis";
import { InputError, messageOf } from "../base/errors";
import { host } from "../host";
import { ProcessLost } from "./worker";

type Questions = Record<string, (input: never) => unknown>;

export interface CompilerRequest {
  stage: string;
  input: never;
}

const MAX_TRIES = 3;

function tooMuchFor(stage: string): Error {
  const tool = stage === "lint" ? "linter" : "compiler";
  return new Error(
    `The ${tool} did not finish. A type or an expression in these files may be too large or too deeply nested for it; simplify the most complicated one.`,
  );
}

/** Compiles and lints in a process of its own, since a hand-in can stall the compiler as well as a check. */
export class CompilerProcess<Known extends Questions = typeof analysis> {
  private readonly worker = host().newWorker<CompilerRequest>("compiler");
  private readonly inTurn = pLimit(1);

  public start(): void {
    this.worker.start();
  }

  public stop(): void {
    this.worker.stop();
  }

  /** Questions wait their turn. */
  public ask<Asked extends keyof Known & string>(
    stage: Asked,
    input: Parameters<Known[Asked]>[0],
  ): Promise<Awaited<ReturnType<Known[Asked]>>> {
    return this.inTurn(() => this.insist({ stage, input })) as Promise<never>;
  }

  /** A process that was killed from outside is started again. */
  private async insist({ stage, input }: CompilerRequest): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.worker.ask({ stage, input });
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
