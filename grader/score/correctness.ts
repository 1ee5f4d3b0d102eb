import { sum } from "../base/lists";
import { rounded } from "../base/words";
import type { CheckInfo, CheckRecord, CheckVerdict } from "../checks/verdict";
import { memberInWords } from "../compile/translation";
import type { Assignment } from "../course/assignment";
import type { CheckResult, Feedback, Points, StepResult } from "../result";
import type { Fault } from "../sandbox/fault";
import { feedbackText } from "./feedback-text";

export interface Correctness extends Points {
  checks: CheckResult[];
  steps: StepResult[];
}

type CheckStatus = Pick<CheckResult, "status" | "waitsFor" | "isOverLimit"> & Feedback;

const RAISABLE_LIMITS: Fault["halt"][] = ["fuel", "time", "memory"];

export function feedbackOf({ problem, called, dialogue, hint, file, line }: Fault): Feedback {
  return { problem, called, dialogue, hint, file, line };
}

/** One line that crashes, whichever member reaches it. Where no line is known, one member that fails twice. */
function isSameCause(first: Fault, second: Fault): boolean {
  if (first.origin !== undefined || second.origin !== undefined)
    return first.origin === second.origin;
  return first.member === second.member;
}

/** The first check to meet a crash reports it, and later ones wait for it: one cause, one failure. */
function statusOf(verdict: CheckVerdict, reported: Fault[]): CheckStatus {
  const { passed, fault, feedback } = verdict;
  if (!fault) return { status: passed ? "passed" : "failed", ...feedback };
  const { kind, member } = fault;
  if (kind === "not-started" || kind === "missing") {
    return {
      status: "blocked",
      waitsFor: { member, because: kind, ...(fault.isBegun && { isBegun: true }) },
      ...feedbackOf(fault),
      called: undefined,
      dialogue: undefined,
    };
  }
  const first = reported.find((earlier) => isSameCause(earlier, fault));
  if (first) {
    return {
      status: "blocked",
      waitsFor: { member: first.member, because: "fails" },
      problem: `This waits for ${memberInWords(first.member)}, which fails in another check.`,
      file: fault.file,
    };
  }
  reported.push(fault);
  const isOverLimit = RAISABLE_LIMITS.includes(fault.halt);
  return { status: "failed", ...feedbackOf(fault), ...(isOverLimit && { isOverLimit }) };
}

/** A failure has a card of its own if it has a new hint, or else if it is the first in its member. */
function causeOf(
  { hint, file, line }: CheckStatus,
  isConsequence: boolean,
  earlier: CheckResult[],
): CheckResult | undefined {
  const cards = earlier.filter(
    ({ status, hidden, follows }) => status === "failed" && !hidden && !follows,
  );
  if (isConsequence) return cards.at(0);
  return cards.find((card) =>
    hint ? card.hint === hint : file !== undefined && card.file === file && card.line === line,
  );
}

function hiddenProblem(hasVisibleFailure: boolean): string {
  return hasVisibleFailure
    ? "This tries the step's rules on further inputs. Fix the step's other checks first."
    : "The rule holds for the examples that you can see, and not for other inputs. Read the handout's rule again, and try it on other cases than the examples.";
}

function total(items: Points[]): Points {
  return {
    score: sum(items.map(({ score }) => score)),
    maxScore: sum(items.map(({ maxScore }) => maxScore)),
  };
}

function roundedPoints<Item extends Points>(item: Item): Item {
  return { ...item, score: rounded(item.score), maxScore: rounded(item.maxScore) };
}

function stateOf(checks: CheckResult[]): StepResult["state"] {
  if (checks.every(({ status }) => status === "passed")) return "done";
  return checks.every(({ waitsFor }) => waitsFor?.because === "not-started")
    ? "not-started"
    : "in-progress";
}

export function scoreCorrectness(
  assignment: Assignment,
  points: Map<string, number>,
  record: CheckRecord,
  onlyStep?: string,
): Correctness {
  const steps = assignment.steps.filter(({ id }) => onlyStep === undefined || id === onlyStep);
  const reported: Fault[] = [];
  const checks: CheckResult[] = [];
  const judge = ({ isTest: _isTest, declared: _declared, ...info }: CheckInfo): CheckResult => {
    const verdict = record.verdicts.find(({ id }) => id === info.id);
    if (!verdict) throw new Error(`The check "${info.id}" never ran.`);
    const judged = statusOf(verdict, reported);
    if (info.hidden && judged.status === "failed") {
      judged.problem ??= hiddenProblem(
        checks.some(
          ({ step, status, hidden }) => step === info.step && !hidden && status !== "passed",
        ),
      );
    }
    const hasFacts = !info.hidden && !verdict.passed && !verdict.fault;
    const follows = hasFacts
      ? causeOf(judged, verdict.isConsequence ?? false, checks)?.id
      : undefined;
    if (follows && verdict.isConsequence) judged.hint = undefined;
    const maxScore = points.get(info.id) ?? 0;
    return {
      ...info,
      ...judged,
      follows,
      score: verdict.passed ? maxScore : maxScore * (verdict.share ?? 0),
      maxScore,
      message: feedbackText(judged),
      log: verdict.log,
      pictures: verdict.pictures,
    };
  };
  for (const step of steps) {
    const own = record.checks
      .filter((check) => check.step === step.id)
      .sort((a, b) => Number(a.hidden) - Number(b.hidden));
    for (const info of own) checks.push(judge(info));
  }
  return {
    ...roundedPoints(total(checks)),
    checks: checks.map(roundedPoints),
    steps: steps.map((step) => {
      const own = checks.filter((check) => check.step === step.id);
      return roundedPoints({ ...step, ...total(own), state: stateOf(own) });
    }),
  };
}
