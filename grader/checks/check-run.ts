// One run of an assignment's checks on one hand-in. Jest runs them; this gives each its sandbox and its verdict.
import { messageOf } from "../base/errors";
import { printable, shortened } from "../base/words";
import { allowanceFor, memoryFor } from "../course/allowance";
import { isHiddenSpec, requiredFiles } from "../course/assignment";
import { LIMITS } from "../limits";
import { FaultError, placeOf, withoutInputs } from "../sandbox/fault";
import type { Fault } from "../sandbox/fault";
import { sharedInterpreter } from "../sandbox/interpreter";
import { CheckSession } from "./context";
import { illustrate, illustrateMismatch } from "./illustrate";
import { isShrinkable, ofLongGame, shortestFailure } from "./long-game";
import { mismatchOf } from "./matcher-facts";
import type { MatcherResult } from "./matcher-facts";
import { MAIN_SCENARIO } from "./verdict";
import type { CheckInfo, CheckRequest, CheckVerdict } from "./verdict";

type Body = (context: CheckSession) => unknown;

const MAX_VALUE_LENGTH = 1000;

/** The limits that an endless loop runs into. */
const RUNAWAYS: Fault["halt"][] = ["fuel", "canvas", "memory"];

/** A stub or a runaway throws too, so `toThrow` or a `catch` would take it for the error that the check wants. */
function hushedFault({ faults, excused }: CheckSession): Fault | undefined {
  return faults.find((fault) => fault.kind !== "threw" && !excused.has(fault));
}

let loading: CheckRun | undefined;

/** The run whose spec file is being loaded. */
export function loadingRun(): CheckRun {
  if (!loading)
    throw new Error("Checks are declared at the top of a spec, and run by grade or verify.");
  return loading;
}

export class CheckRun {
  public readonly checks: CheckInfo[] = [];
  private loadingFile = "";
  private context: CheckSession | undefined;
  /** The members that have been stopped with a full tank. */
  private readonly runaways = new Set<string>();
  /** Whether each of them left a stack trace. A loop of slow built-ins leaves none. */
  private areRunawaysTraced = true;
  private hasStalled = false;
  private readonly failedSteps = new Set<string>();

  public constructor(public readonly request: CheckRequest) {}

  public whileLoading(file: string, loadSpec: () => unknown): void {
    [loading, this.loadingFile] = [this, file.slice(this.request.assignment.folder.length + 1)];
    try {
      loadSpec();
    } finally {
      loading = undefined;
    }
  }

  /** @returns whether the check is to be run */
  public register(id: string, step: string, title: string): boolean {
    const { assignment, settled = [], step: wanted, only } = this.request;
    const isLeft = !settled.includes(id) && (only?.includes(id) ?? true);
    if (id === MAIN_SCENARIO) return wanted === undefined && isLeft;
    if (!assignment.steps.some((known) => known.id === step))
      throw new Error(`the check "${id}" has the step "${step}", which assignment.json lacks`);
    if (this.checks.some((check) => check.id === id))
      throw new Error(`two checks have the id "${id}"`);
    const file = this.loadingFile;
    this.checks.push({ id, step, title, hidden: isHiddenSpec(file), declared: { file } });
    const isWanted = (wanted === undefined || wanted === step) && !this.request.onlyDraws;
    return isWanted && isLeft;
  }

  /** Runs a check's body in a fresh sandbox. */
  public async attempt(id: string, body: Body): Promise<void> {
    try {
      await this.runRationed(id, body);
    } catch (error) {
      await this.failOnFewerMoves(id, body, error);
      throw error;
    }
  }

  /**
   * Turns the errors that jest gathered from a check into its verdict.
   * @throws if the check itself is at fault
   */
  public conclude(id: string, errors: unknown[]): CheckVerdict {
    const verdict = { ...this.verdictOn(id, errors), loaded: this.context?.loaded };
    if (verdict.passed) return verdict;
    if (this.context?.played) return ofLongGame(verdict, this.context);
    this.failedSteps.add(this.stepOf(id));
    return verdict;
  }

  private verdictOn(id: string, errors: unknown[]): CheckVerdict {
    const { context } = this;
    // A short game is no secret: an answer that is fitted to it still fails the long one.
    const isHidden = this.isHidden(id) && !context?.keptMoves;
    const isIllustrated = this.request.illustrated && !isHidden;
    const log = isHidden || !context?.log.length ? undefined : context.log;
    const hushed = context && hushedFault(context);
    if (errors.length === 0 && !hushed) {
      return {
        id,
        log,
        passed: true,
        usage: this.request.assignment.isMeasuring ? context?.usage : undefined,
        drawing: this.request.onlyDraws ? context?.exhibited?.recording : undefined,
        pictures:
          isIllustrated && context?.exhibited ? illustrate("Yours", context.exhibited) : undefined,
      };
    }
    const [error] = errors;
    const fault = error instanceof FaultError ? error.fault : hushed;
    if (fault) {
      this.hasStalled ||= fault.halt === "time" || fault.halt === "drawing";
      return {
        id,
        log,
        passed: false,
        fault: isHidden ? withoutInputs(fault, this.request.translation) : fault,
      };
    }
    if (id === MAIN_SCENARIO)
      throw new Error(
        `The mainScenario of ${this.request.assignment.name} failed, and earns no points to lose; make what it asserts a check: ${messageOf(error)}`,
      );
    const matcherResult = (error as { matcherResult?: MatcherResult } | undefined)?.matcherResult;
    if (!matcherResult || !context)
      throw new Error(
        `The check "${id}" of ${this.request.assignment.name} is broken: ${messageOf(error)}`,
      );
    const mismatch = mismatchOf(matcherResult);
    const place = placeOf(mismatch.member ?? context.lastMember, this.request.translation);
    if (isHidden) return { id, passed: false, feedback: place };
    const called = mismatch.called ?? context.lastCall();
    const feedback = {
      called: called && printable(called),
      expected: printable(String(mismatch.expected)),
      got: printable(shortened(mismatch.got, MAX_VALUE_LENGTH)),
      hint: mismatch.mistakes?.find(({ when }) => when)?.hint,
      ...place,
    };
    return {
      id,
      log,
      feedback,
      isConsequence: mismatch.isConsequence,
      canvas: mismatch.pictures?.got.recording.id,
      passed: false,
      pictures:
        isIllustrated && mismatch.pictures ? illustrateMismatch(mismatch.pictures) : undefined,
    };
  }

  /**
   * Once the hand-in has run away, later checks first try with little fuel, and get the rest
   * only if they are seen to run out somewhere else.
   */
  private async runRationed(id: string, body: Body): Promise<void> {
    const { fuel, ration } = allowanceFor(this.request.assignment, id);
    if (this.runaways.size > 0) {
      const isInDoubt = (): boolean =>
        this.context?.faults.some((fault) => this.isNewRunaway(fault)) ?? false;
      try {
        await this.run(id, body, ration(LIMITS.fuelAfterRunaway));
        if (!isInDoubt()) return;
      } catch (error) {
        if (!isInDoubt()) throw error;
      }
    }
    try {
      await this.run(id, body, fuel(LIMITS.fuel));
    } finally {
      for (const { halt, member, isLocated } of this.context?.faults ?? []) {
        if (RUNAWAYS.includes(halt)) this.runaways.add(member);
        if (halt === "fuel" && !isLocated) this.areRunawaysTraced = false;
      }
    }
  }

  /** After a long game has failed, throws what the shortest part of it fails with. */
  private async failOnFewerMoves(id: string, body: Body, error: unknown): Promise<void> {
    const { context } = this;
    if (!context?.played || !isShrinkable({ context, error })) return;
    // Another check has the card for that, and takes the points.
    if ([this.stepOf(id), ...context.played.restsOn].some((step) => this.failedSteps.has(step)))
      return;
    const shortest = await shortestFailure({ context, error }, async (keptMoves, fuel) => {
      const onFewer: Body = (session) => body(Object.assign(session, { keptMoves }));
      const thrown = await this.run(id, onFewer, fuel).catch((failure: unknown) => failure);
      return { context: this.context as CheckSession, error: thrown };
    });
    this.context = shortest.context;
    throw shortest.error;
  }

  private stepOf(id: string): string {
    return this.checks.find((check) => check.id === id)?.step ?? "";
  }

  private isHidden(id: string): boolean {
    return this.checks.some((check) => check.id === id && check.hidden);
  }

  private async run(id: string, body: Body, fuel: number): Promise<void> {
    const { assignment } = this.request;
    const { stretch } = allowanceFor(assignment, id);
    const limitMs = stretch * (this.hasStalled ? LIMITS.checkAfterStallMs : LIMITS.checkMs);
    const context = (this.context = new CheckSession(
      await sharedInterpreter("guest", memoryFor(assignment)),
      this.request,
      {
        seed: `${this.request.seed} ${id}`,
        fuel,
        wantsTrace: this.areRunawaysTraced,
        limitMs,
      },
    ));
    if (id === MAIN_SCENARIO)
      for (const file of requiredFiles(this.request.assignment)) context.load(file);
    await body(context);
  }

  private isNewRunaway({ halt, member, isLocated }: Fault): boolean {
    // A stop without a trace cannot be a known loop if all of those leave one.
    return halt === "fuel" && !this.runaways.has(member) && (isLocated || this.areRunawaysTraced);
  }
}
