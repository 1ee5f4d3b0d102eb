// Reruns within a budget of fuel. Nothing here looks at a clock, so an explanation is the same on every machine.
import { Reruns } from "../../checks/rerun";
import type { RerunOutcome, RerunRequest } from "../../checks/rerun";
import type { CheckRequest } from "../../checks/verdict";
import { LIMITS } from "../../limits";
import type { ProbeEvent } from "./probe";
import type { Code } from "./watched-code";

/** What it costs the host to start a run, as fuel. */
const STARTING_FUEL = 700_000;

export interface Trial extends RerunOutcome {
  passed: Set<string>;
  events: ProbeEvent[];
}

/** Student code can reach the probe too, so not all that is heard is ours. */
function eventsIn(text: string): ProbeEvent[] {
  try {
    const event: unknown = JSON.parse(text);
    return Array.isArray(event) ? [event as ProbeEvent] : [];
  } catch {
    return [];
  }
}

export class Trials {
  private spent = 0;
  private readonly reruns: Reruns;

  public constructor(
    request: CheckRequest,
    private budget: number,
  ) {
    this.reruns = new Reruns(request);
  }

  /** The share of the budget that is spent. */
  public get share(): number {
    return this.spent / this.budget;
  }

  public isWithin(share: number): boolean {
    return this.share < share;
  }

  public raiseBudget(fuel: number): void {
    this.budget = Math.min(LIMITS.explainingFuel, this.budget + fuel);
  }

  public async run(
    ids: string[],
    code: Code,
    fuel: number,
    isBrief: boolean = true,
  ): Promise<Trial> {
    const events: ProbeEvent[] = [];
    const listen: RerunRequest["listen"] = (text) => events.push(...eventsIn(text));
    const outcome = await this.reruns.run({ ids, code, fuel, listen, isBrief });
    this.spent += outcome.fuel + STARTING_FUEL;
    const passed = new Set(outcome.verdicts.flatMap(({ id, passed }) => (passed ? id : [])));
    return { ...outcome, passed, events };
  }
}
