// Why one student lost points, in a form by which a class can be grouped.
import { placeText, stopsAtCompiling } from "../../../grader";
import type { CheckResult, Graded } from "../../../grader";
import { grouped, oneLine, shortened } from "../../../grader/base";

export interface Cause {
  /** The same for students who made the same mistake. */
  key: string;
  /** What goes wrong. */
  title: string;
  /** What is behind it, where that is known. */
  why?: string;
  /** The title of its step, and that step's lesson. */
  step?: string;
  lesson?: string;
  /** The function at fault. */
  member?: string;
  /** These are this student's own: where it is, the line itself, and what came of it. */
  place?: string;
  source?: string;
  outcome?: string;
  /** Whether the evidence for that line is strong. */
  isLikely?: boolean;
}

const MOST_LENGTH = 160;

function brief(text: string | undefined): string | undefined {
  return text && shortened(oneLine(text).trim(), MOST_LENGTH);
}

/** A written hint tells apart mistakes that fail the same check. A crash's hint is too general for that. */
function keyOf({ id, hint, problem, suspect }: CheckResult): string {
  if (hint && !problem) return `hint ${hint}`;
  return `${problem ? "stopped" : "wrong"} ${suspect?.cause ?? id}`;
}

function outcomeOf({ expected, got, problem, hidden }: CheckResult): string | undefined {
  if (got !== undefined) return `Expected ${brief(expected)}; got ${brief(got)}`;
  return hidden ? undefined : brief(problem);
}

/** The failures that have a card. A hidden check says something new only where its step's visible ones all pass. */
function cardsIn(checks: CheckResult[]): CheckResult[] {
  const isTelling = ({ hidden, step }: CheckResult): boolean =>
    !hidden ||
    checks.every((other) => other.hidden || other.step !== step || other.status === "passed");
  return checks.filter((check) => check.status === "failed" && !check.follows && isTelling(check));
}

export function causesIn(result: Graded): Cause[] {
  const { checks, steps, compileErrors } = result;
  // Whatever else was found may be the echo of the first error.
  if (stopsAtCompiling(result)) {
    const [error] = compileErrors;
    const own = { place: placeText(error), source: brief(error.source), isLikely: true };
    const title = `It does not compile${error.code > 0 ? ` (error TS${error.code})` : ""}`;
    return [{ key: `compiler ${error.code}`, title, ...own, outcome: brief(error.message) }];
  }
  const stepOf = (check: CheckResult): Pick<Cause, "step" | "lesson"> => {
    const step = steps.find(({ id }) => id === check.step);
    return { step: step?.title, lesson: step?.lesson };
  };
  const mistakes = cardsIn(checks).map((check): Cause => {
    const { title, hint, problem, suspect } = check;
    return {
      key: keyOf(check),
      title: `Fails "${title}"`,
      why: problem ? undefined : hint,
      ...stepOf(check),
      member: suspect?.member,
      place: placeText(check),
      source: suspect?.sure === "function" ? undefined : brief(suspect?.source),
      isLikely: suspect?.sure === "likely",
      outcome: outcomeOf(check),
    };
  });
  // Only the first gap counts, since that is where the student stopped.
  const gaps = checks
    .filter(({ waitsFor }) => waitsFor && waitsFor.because !== "fails")
    .slice(0, 1)
    .map((check): Cause => {
      const { member, because } = check.waitsFor ?? {};
      const title = `${member} is ${because === "missing" ? "missing" : "not started"}`;
      return { key: `gap ${title}`, title, ...stepOf(check), place: placeText(check) };
    });
  return [...grouped([...mistakes, ...gaps], ({ key }) => key).values()].map(([first]) => first);
}
