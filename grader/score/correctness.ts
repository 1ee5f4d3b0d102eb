import { byId, grouped, sum } from "../base/lists";
import { rounded } from "../base/words";
import type { CheckInfo, CheckRecord, CheckVerdict } from "../checks/verdict";
import { memberInWords } from "../compile/translation";
import type { Assignment } from "../course/assignment";
import type { CheckResult, Feedback, Points, StepResult } from "../result";
import type { Fault } from "../sandbox/fault";
import { Cards } from "./cards";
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
function crashKey({ origin, member }: Fault): string {
  return origin === undefined ? `in ${member}` : `at ${origin}`;
}

/** The first check to meet a crash reports it, and later ones wait for it: one cause, one failure. */
function statusOf(verdict: CheckVerdict, reported: Map<string, Fault>): CheckStatus {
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
  const first = reported.get(crashKey(fault));
  if (first) {
    return {
      status: "blocked",
      waitsFor: { member: first.member, because: "fails" },
      problem: `This waits for ${memberInWords(first.member)}, which fails in another check.`,
      file: fault.file,
    };
  }
  reported.set(crashKey(fault), fault);
  const isOverLimit = RAISABLE_LIMITS.includes(fault.halt);
  return { status: "failed", ...feedbackOf(fault), ...(isOverLimit && { isOverLimit }) };
}

function hiddenProblem(hasVisibleFailure: boolean): string {
  return hasVisibleFailure
    ? "This tries the step's rules on further inputs. Fix the step's other checks first."
    : "Your code is right for the examples that you can see, but not for other inputs. Read the handout again, and try other cases than its examples.";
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
  const verdicts = byId(record.verdicts);
  const reported = new Map<string, Fault>();
  const cards = new Cards();
  const visiblyFailing = new Set<string>();
  const judge = ({ isTest: _isTest, declared: _declared, ...info }: CheckInfo): CheckResult => {
    const verdict = verdicts.get(info.id);
    if (!verdict) throw new Error(`The check "${info.id}" never ran.`);
    const judged = statusOf(verdict, reported);
    if (!info.hidden && judged.status !== "passed") visiblyFailing.add(info.step);
    if (info.hidden && judged.status === "failed")
      judged.problem ??= hiddenProblem(visiblyFailing.has(info.step));
    const hasFacts = !info.hidden && !verdict.passed && !verdict.fault;
    const follows = hasFacts ? cards.causeOf(judged, verdict.isConsequence ?? false) : undefined;
    if (follows && verdict.isConsequence) judged.hint = undefined;
    if (judged.status === "failed" && !info.hidden && !follows) cards.add(info.id, judged);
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
  const declared = grouped(record.checks, ({ step }) => step);
  const ofSteps = steps.map(({ id }) =>
    (declared.get(id) ?? []).sort((a, b) => Number(a.hidden) - Number(b.hidden)).map(judge),
  );
  const checks = ofSteps.flat();
  return {
    ...roundedPoints(total(checks)),
    checks: checks.map(roundedPoints),
    steps: steps.map((step, index) => {
      const own = ofSteps[index];
      return roundedPoints({ ...step, ...total(own), state: stateOf(own) });
    }),
  };
}
