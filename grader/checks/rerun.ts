// Runs visible checks and tests again, perhaps on changed code, to learn about a failure. No score depends on it.
import { asRerun } from "../sandbox/rerun";
import type { Rerun } from "../sandbox/rerun";
import { runChecks } from "./run-checks";
import type { CheckRequest, CheckVerdict } from "./verdict";

export interface RerunRequest extends Partial<Omit<Rerun, "series">> {
  /** The checks to run. Tests of one file share their state, as they do in a grade. */
  ids: string[];
}

export interface RerunOutcome {
  /** A check has none if it is hidden, or if the changed code broke the check itself. */
  verdicts: CheckVerdict[];
  /** What the run used. */
  fuel: number;
}

/** More than any check may use, and little enough to be counted exactly. */
const AMPLE_FUEL = 2 ** 50;

export class Reruns {
  private readonly request: CheckRequest;

  public constructor(request: CheckRequest) {
    const tests = request.tests && {
      ...request.tests,
      tests: request.tests.tests.filter(({ hidden }) => !hidden),
    };
    this.request = { ...request, tests, illustrated: false, settled: [] };
  }

  public async run({ ids, fuel = AMPLE_FUEL, ...changes }: RerunRequest): Promise<RerunOutcome> {
    const rerun = { code: {}, listen(): void {}, isBrief: false, ...changes, fuel, series: this };
    const verdicts: CheckVerdict[] = [];
    await asRerun(rerun, () =>
      runChecks({ ...this.request, only: ids }, (progress) => {
        if ("verdict" in progress) verdicts.push(progress.verdict);
      }),
    ).catch(() => undefined);
    return { verdicts, fuel: fuel - Math.max(0, rerun.fuel) };
  }
}
