import type { RendererName } from "../canvas/surface";
import type { CheckProgress } from "../checks/run-checks";
import type { CheckInfo, CheckRecord, CheckRequest, CheckVerdict } from "../checks/verdict";
import { memoryFor } from "../course/allowance";
import type { Assignment } from "../course/assignment";
import type { Finding, FindingRequest } from "../explain/finding";
import { host } from "../host";
import type { TryRequest, Tried } from "../programs/try-program";
import type { Guest } from "../sandbox/interpreter";
import type { Trial, TrialOutcome } from "../student-tests/trial";
import type { ListRequest } from "../test-runner/list-tests";
import type { TestSuite } from "../test-runner/suite";
import type { TraceRequest } from "../trace/protocol";
import { ProcessLost } from "./worker";
import type { StageWorker } from "./worker";

/** To start a sandbox ahead of need. */
interface WarmUp {
  guest: Guest;
  memoryBytes: number;
}

export type ChecksQuestion =
  CheckRequest | FindingRequest | ListRequest | TraceRequest | WarmUp | Trial | TryRequest;

const MAX_MISHAPS = 2;

function tooHeavy(id: string): CheckVerdict {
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

/** Runs the checks in a process of its own. If a check takes that process down, the others go on in a new one. */
export class CheckProcess {
  private readonly worker: StageWorker<ChecksQuestion, CheckProgress>;

  public constructor(environment?: Record<string, string | undefined>) {
    this.worker = host().newWorker("checks", environment);
  }

  public start(): void {
    this.worker.start();
  }

  public stop(): void {
    this.worker.stop();
  }

  public startSandbox(guest: Guest, assignment: Assignment): Promise<void> {
    return this.worker.ask({ guest, memoryBytes: memoryFor(assignment) });
  }

  public traceFailures(request: TraceRequest): Promise<(string | null)[]> {
    return this.worker.ask(request);
  }

  public list(request: ListRequest): Promise<TestSuite> {
    return this.worker.ask<TestSuite>(request);
  }

  public runTrial(trial: Trial): Promise<TrialOutcome> {
    return this.worker.ask<TrialOutcome>(trial);
  }

  public tryProgram(request: TryRequest): Promise<Tried> {
    return this.worker.ask<Tried>(request);
  }

  public findCauses(request: FindingRequest): Promise<Finding[]> {
    return this.worker.ask<Finding[]>(request);
  }

  public async run(request: CheckRequest): Promise<CheckRecord> {
    const verdicts: CheckVerdict[] = [];
    const suspects = new Set<string>();
    let checks: CheckInfo[] = [];
    let running: string | undefined;
    const follow = (progress: CheckProgress): void => {
      running = "started" in progress ? progress.started : undefined;
      if ("checks" in progress) checks = progress.checks;
      if ("verdict" in progress) verdicts.push(progress.verdict);
    };
    for (let mishaps = 0; ;) {
      running = undefined;
      try {
        const renderer = await this.worker.ask<RendererName | null>(
          { ...request, settled: verdicts.map(({ id }) => id) },
          follow,
        );
        return { checks, verdicts, renderer };
      } catch (error) {
        if (!(error instanceof ProcessLost)) throw error;
        if (error.cause === "checking")
          throw new Error(
            `The check "${running}" of ${request.assignment.name} is broken: its own code does not finish.`,
            { cause: error },
          );
        // The canvas library is all that student code can crash, and only a second crash in one check is its doing.
        if (running === undefined || error.cause === "outside") mishaps++;
        else if (error.cause === "painting" || suspects.has(running))
          verdicts.push(tooHeavy(running));
        else suspects.add(running);
        if (mishaps > MAX_MISHAPS) throw error;
      }
    }
  }
}
