import type { RendererName } from "../renderer";
import type { CheckInfo, CheckOutcome, ExamRecord, ExamRequest } from "../../checks/verdict";
import type { ExamProgress } from "../../checks/run-checks";
import { Helper, HelperLost } from "./worker-process";

/** Room for the guest's whole stack, so that QuickJS reports deep recursion before V8 does. */
const STACK_KB = 7000;
const MAX_MISHAPS = 2;

function tooHeavy(id: string): CheckOutcome {
  const hint =
    "Look for shapes, line widths or dashes of enormous size, and for loops that draw without end.";
  return {
    id,
    passed: false,
    fault: {
      kind: "halted",
      member: "the drawing",
      problem: "The drawing was too heavy to paint.",
      hint,
    },
  };
}

/** Runs the checks in a helper process. If a check takes that process down, the others go on in a new one. */
export class Examiner {
  private readonly helper: Helper<ExamRequest, ExamProgress>;

  public constructor(environment?: NodeJS.ProcessEnv) {
    this.helper = new Helper(
      "grader/helpers/examiner-process.js",
      [`--stack-size=${STACK_KB}`],
      environment,
    );
  }

  public start(): void {
    this.helper.start();
  }

  public stop(): void {
    this.helper.stop();
  }

  public async examine(request: Omit<ExamRequest, "settled">): Promise<ExamRecord> {
    const outcomes: CheckOutcome[] = [];
    const suspects = new Set<string>();
    let checks: CheckInfo[] = [];
    let running: string | undefined;
    const follow = (progress: ExamProgress): void => {
      running = "started" in progress ? progress.started : undefined;
      if ("checks" in progress) checks = progress.checks;
      if ("outcome" in progress) outcomes.push(progress.outcome);
    };
    for (let mishaps = 0; ;) {
      running = undefined;
      try {
        const renderer = await this.helper.ask<RendererName>(
          { ...request, settled: outcomes.map(({ id }) => id) },
          follow,
        );
        return { checks, outcomes, renderer };
      } catch (error) {
        if (!(error instanceof HelperLost)) throw error;
        if (error.cause === "checking")
          throw new Error(
            `The check "${running}" of ${request.assignment.name} is broken: its own code does not finish.`,
            { cause: error },
          );
        // The canvas library is all that student code can crash, and only a second crash in one check is its doing.
        if (running === undefined || error.cause === "outside") mishaps++;
        else if (error.cause === "painting" || suspects.has(running))
          outcomes.push(tooHeavy(running));
        else suspects.add(running);
        if (mishaps > MAX_MISHAPS) throw error;
      }
    }
  }
}
