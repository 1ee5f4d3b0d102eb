import { InputError, messageOf } from "../../base/errors";
import type { Translation } from "../../compile/translation";
import type { HandIn } from "../../intake/hand-in";
import { LIMITS } from "../../limits";
import type { CompileError } from "../../result";
import type { Lint } from "../../style/lint";
import type { AnalysisRequest } from "./compiler-main";
import { Helper, HelperLost } from "./worker-process";

const MAX_TRIES = 3;

function tooMuchFor(task: AnalysisRequest["task"]): Error {
  const tool = task === "lint" ? "linter" : "compiler";
  return new Error(
    `The ${tool} did not finish. A type or an expression in these files may be too large or too deeply nested for it; simplify the most complicated one.`,
  );
}

/** Compiles and lints in a helper process, since a hand-in can stall the compiler as well as a check. */
export class Analyst {
  private readonly helper = new Helper<AnalysisRequest>("grader/helpers/analyst-process.js", [
    `--max-old-space-size=${LIMITS.analysisHeapMb}`,
  ]);

  public start(): void {
    this.helper.start();
  }

  public stop(): void {
    this.helper.stop();
  }

  public translate(handIn: HandIn): Promise<Translation> {
    return this.ask<Translation>("translate", handIn);
  }

  /** @throws if the compiler or the linter fails, which must cost the student nothing */
  public async review(
    handIn: HandIn,
    withStyle: boolean,
  ): Promise<{ errors: CompileError[]; lint?: Lint }> {
    const errors = await this.ask<CompileError[]>("type-check", handIn);
    const lint = withStyle ? await this.ask<Lint>("lint", handIn) : undefined;
    const failure = lint?.unreadable.at(0);
    if (failure && errors.length === 0)
      throw new Error(
        `The linter could not read ${failure.file}, which compiles: ${failure.reason}`,
      );
    return { errors, lint };
  }

  /** A process that was killed from outside is started again. */
  private async ask<Value>(task: AnalysisRequest["task"], handIn: HandIn): Promise<Value> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.helper.ask<Value>({ task, handIn });
      } catch (error) {
        // Stopped half-way, the compiler may have left its shared state in pieces.
        if (!(error instanceof InputError)) this.helper.stop();
        if (messageOf(error).includes("Maximum call stack")) throw tooMuchFor(task);
        if (!(error instanceof HelperLost)) throw error;
        if (
          error.cause !== "outside" &&
          (error.cause !== "crash" || error.message.includes("heap"))
        )
          throw tooMuchFor(task);
        if (tries === MAX_TRIES) throw error;
      }
    }
  }
}
