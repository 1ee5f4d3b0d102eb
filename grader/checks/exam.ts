// One hand-in's sitting of an assignment's checks. Jest runs the checks; this gives each its sandbox and keeps its outcome.
import { messageOf } from "../../kit/base/errors";
import { asCode, printable, shortened } from "../../kit/base/words";
import { requiredFiles } from "../assignment/assignment";
import { OutOfTime, PATIENCE_FACTORS, withinTime } from "../time-limit";
import { LIMITS } from "../limits";
import { illustrate, illustrateShortfall } from "./illustrate";
import { MAIN_SCENARIO } from "./outcome";
import type { CheckInfo, CheckOutcome, ExamRequest } from "./outcome";
import { FaultError, placeOf } from "./sandbox/fault";
import type { Fault } from "./sandbox/fault";
import { readyMachine } from "./sandbox/machine";
import type { Machine } from "./sandbox/machine";
import type { Shortfall } from "./shortfall";
import { OpenTrial } from "./trial";
import type { Conditions } from "./trial";

interface MatcherResult {
  shortfall?: Shortfall;
  expected?: unknown;
  actual?: unknown;
}

const MAX_VALUE_LENGTH = 1000;
const UNTIMED_CALLS_MS = 1500;

export class Exam {
  public readonly checks: CheckInfo[] = [];
  /** Set while a spec file is being loaded. */
  public isLoadingHidden = false;
  private trial: OpenTrial | undefined;
  private isSlow = false;
  private hasStalled = false;

  public constructor(public readonly request: ExamRequest) {}

  /** @returns whether the check is to be run */
  public enrol(id: string, step: string, title: string): boolean {
    const { assignment, settled, step: wanted } = this.request;
    if (id === MAIN_SCENARIO) return wanted === undefined && !settled.includes(id);
    if (!assignment.steps.some((known) => known.id === step)) throw new Error(`the check "${id}" has the step "${step}", which assignment.json lacks`);
    if (this.checks.some((check) => check.id === id)) throw new Error(`two checks have the id "${id}"`);
    this.checks.push({ id, step, title, hidden: this.isLoadingHidden });
    return (wanted === undefined || wanted === step) && !settled.includes(id);
  }

  /**
   * Runs a check's body in a fresh sandbox. A clock on every call is slow, so at first there is one on the
   * whole check. Only if that runs out is the check run again with each call timed, to name the one at fault.
   */
  public async attempt(id: string, body: (trial: OpenTrial) => void): Promise<void> {
    const run = (machine: Machine, clock?: Conditions["clock"]): void => {
      const limitMs = this.hasStalled ? LIMITS.checkAfterStallMs : LIMITS.checkMs;
      const trial = (this.trial = new OpenTrial(machine, this.request, { seed: `${this.request.seed} ${id}`, clock, limitMs }));
      if (id === MAIN_SCENARIO) for (const file of requiredFiles(this.request.assignment)) trial.load(file);
      body(trial);
    };
    if (!this.isSlow) {
      const machine = await readyMachine();
      try {
        return withinTime(UNTIMED_CALLS_MS, 1, () => run(machine));
      } catch (error) {
        if (!(error instanceof OutOfTime)) throw error;
        machine.isSpoiled = this.isSlow = true;
      }
    }
    for (const patience of PATIENCE_FACTORS) {
      try {
        return run(await readyMachine(), { patience, limitMs: this.hasStalled ? LIMITS.callAfterStallMs : LIMITS.callMs });
      } catch (error) {
        if (!(error instanceof FaultError) || error.fault.kind !== "starved") throw error;
      }
    }
    throw new Error("the machine is too busy to run it");
  }

  /**
   * Turns jest's verdict on a check into its outcome.
   * @throws if the check itself is at fault
   */
  public conclude(id: string, errors: unknown[]): CheckOutcome {
    const { trial } = this;
    const isHidden = this.checks.some((check) => check.id === id && check.hidden);
    const isIllustrated = this.request.illustrated && !isHidden;
    const log = isHidden || !trial?.log.length ? undefined : trial.log;
    if (errors.length === 0) {
      return { id, log, passed: true, pictures: isIllustrated && trial?.exhibited ? illustrate("Yours", trial.exhibited) : undefined };
    }
    const [error] = errors;
    if (error instanceof FaultError) {
      this.hasStalled ||= error.fault.stalled === true;
      return { id, log, passed: false, fault: isHidden ? this.withoutInputs(error.fault) : error.fault };
    }
    const matcherResult = (error as { matcherResult?: MatcherResult } | undefined)?.matcherResult;
    if (!matcherResult || !trial) throw new Error(`The check "${id}" of ${this.request.assignment.name} is broken: ${messageOf(error)}`);
    const shortfall = matcherResult.shortfall ?? { expected: asCode(matcherResult.expected), got: asCode(matcherResult.actual) };
    const place = placeOf(shortfall.member ?? trial.lastMember, this.request.translation);
    if (isHidden) return { id, passed: false, feedback: place };
    const feedback = {
      called: shortfall.called ?? trial.lastCall(),
      expected: shortfall.expected,
      got: printable(shortened(shortfall.got, MAX_VALUE_LENGTH)),
      hint: shortfall.mistakes?.find(([fits]) => fits)?.[1],
      ...place,
    };
    return { id, log, feedback, passed: false, pictures: isIllustrated && shortfall.pictures ? illustrateShortfall(shortfall.pictures) : undefined };
  }

  /** Student code chooses its error's text and stack, and could put a hidden input in either. */
  private withoutInputs(fault: Fault): Fault {
    const { kind, member } = fault;
    if (kind === "not-started") return { kind, member, problem: fault.problem };
    const problem = kind === "threw" ? `${member} stopped with an error.` : fault.problem;
    return { kind, member, problem, hint: kind === "threw" ? undefined : fault.hint, ...placeOf(member, this.request.translation) };
  }
}
