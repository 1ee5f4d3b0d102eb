import { requiredFiles } from "../assignment/assignment";
import { fileError } from "../compile/translation";
import type { Translation } from "../compile/translation";
import type { HandIn } from "../intake/intake";
import { LIMITS } from "../limits";
import type { CompileError } from "../result";
import type { Lint } from "../style/lint";
import type { AnalysisReply, AnalysisRequest } from "./analyst-process";
import { Helper, HelperLost } from "./helper";
import { PATIENCE_FACTORS } from "../time-limit";

function stallError({ assignment }: HandIn): CompileError {
  return fileError(requiredFiles(assignment)[0], "The compiler did not finish: a type or an expression in these files is too large for it. Simplify the most complicated one.");
}

/** Compiles and lints in a helper process, since a hand-in can stall the compiler as well as a check. */
export class Analyst {
  private readonly helper = new Helper<AnalysisRequest>("grader/helpers/analyst-process.js", [`--max-old-space-size=${LIMITS.analysisHeapMb}`]);

  public start(): void {
    this.helper.start();
  }

  public stop(): void {
    this.helper.stop();
  }

  public async translate(handIn: HandIn): Promise<Translation> {
    return await this.ask<Translation>("translate", handIn) ?? { modules: [], members: [], errors: [stallError(handIn)] };
  }

  /** Style is undefined where it was not wanted, or could not be judged. */
  public async review(handIn: HandIn, withStyle: boolean): Promise<{ errors: CompileError[]; lint?: Lint }> {
    const errors = await this.ask<CompileError[]>("type-check", handIn);
    if (!errors) return { errors: [stallError(handIn)] };
    return { errors, lint: withStyle ? await this.ask<Lint>("lint", handIn) : undefined };
  }

  /** Gives undefined if the hand-in stalls the task. A busy machine or a killed process is not the hand-in's doing. */
  private async ask<Value>(task: AnalysisRequest["task"], handIn: HandIn): Promise<Value | undefined> {
    let cause = "the machine is too busy";
    for (const patience of PATIENCE_FACTORS) {
      try {
        const reply = await this.helper.ask<AnalysisReply<Value>>({ task, handIn, patience });
        if ("value" in reply) return reply.value;
        // Stopped half-way, the compiler may have left its shared state in pieces.
        this.helper.stop();
        if (reply.gaveUp === "stalled") return undefined;
      } catch (error) {
        if (!(error instanceof HelperLost)) throw error;
        if (error.message.includes("heap")) return undefined;
        cause = error.message;
      }
    }
    throw new Error(`The ${task} stage could not finish: ${cause}`);
  }
}
