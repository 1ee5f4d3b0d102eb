// What every report says of a result, whatever its medium.
import { grouped } from "../base/lists";
import { counted, listed, rounded } from "../base/words";
import { memberInWords } from "../compile/translation";
import { stopsAtCompiling } from "../result";
import type { CheckResult, Graded, Points, StepResult } from "../result";
import { ceilingText } from "../score/ceiling";

const CATEGORY_TITLES: Record<string, string> = {
  names: "Names",
  constants: "Named constants",
  whitespace: "White space",
  unnecessary: "Unnecessary code",
  structure: "Structure",
  documentation: "Documentation",
};

/** Of a longer list of failures with one cause, only some are named. */
const [MOST_ECHOES, SOME_ECHOES] = [8, 3];

/** Where no cause was found, a step of many tests would have a card for each. */
const MOST_CARDS = 20;

export function categoryTitle(id: string): string {
  return CATEGORY_TITLES[id] ?? id;
}

export function outOf({ score, maxScore }: Points): string {
  return `${score}/${maxScore}`;
}

export interface StepOutline {
  passed: CheckResult[];
  /** Failures to show in full. */
  failed: CheckResult[];
  /** One sentence for each thing that other checks are waiting for. */
  waiting: string[];
}

function waitingSentence(checks: CheckResult[], isFirstMention: boolean): string {
  const [{ waitsFor, problem = "", hint, file, line }] = checks;
  const waits = `${counted(checks.length, "check is", "checks are")} waiting for`;
  if (waitsFor?.because === "fails" || !isFirstMention)
    return `${waits} ${memberInWords(waitsFor?.member ?? "")}.`;
  const place = file && line ? ` (${file}, line ${line})` : "";
  return `${problem.replace(/\.$/, "")}${place}. ${hint ? `${hint} ` : ""}${waits} it.`;
}

export function outlineStep({ checks }: Graded, step: StepResult): StepOutline {
  const own = checks.filter((check) => check.step === step.id);
  const failed = own.filter(({ status }) => status === "failed");
  const hasVisibleFailure = failed.some(({ hidden }) => !hidden);
  const shown = failed.filter(({ hidden, follows }) => !follows && !(hidden && hasVisibleFailure));
  const members = [...new Set(own.flatMap(({ waitsFor }) => waitsFor?.member ?? []))];
  const waiting = members.map((member) => {
    const isWaiting = (check: CheckResult): boolean => check.waitsFor?.member === member;
    return waitingSentence(own.filter(isWaiting), checks.find(isWaiting)?.step === step.id);
  });
  const beyond = shown.splice(MOST_CARDS).length;
  if (beyond > 0)
    waiting.push(
      `${counted(beyond, "more check of this step fails", "more checks of this step fail")}. Fix the ones above first.`,
    );
  const followers = grouped(failed, ({ follows }) => follows ?? "");
  for (const cause of checks.filter(({ id }) => followers.has(id))) {
    const echoes = (followers.get(cause.id) ?? []).map(({ title }) => `"${title}"`);
    if (echoes.length > MOST_ECHOES)
      echoes.splice(SOME_ECHOES, Infinity, `${echoes.length - SOME_ECHOES} more`);
    waiting.push(
      `Fix "${cause.title}" first. It may be why ${listed(echoes)} ${echoes.length === 1 ? "fails" : "fail"} too.`,
    );
  }
  const folded = hasVisibleFailure ? failed.filter(({ hidden }) => hidden).length : 0;
  if (folded > 0)
    waiting.push(
      `${counted(folded, "hidden check tries", "hidden checks try")} this step's rules on further inputs, and ${folded === 1 ? "fails" : "fail"} too.`,
    );
  return { passed: own.filter(({ status }) => status === "passed"), failed: shown, waiting };
}

function deductionText({ deduction }: Graded): string | undefined {
  return deduction
    ? `minus ${deduction.points} because it ${deduction.reason.replaceAll("-", " ")}`
    : undefined;
}

/** Style is left out for a single step, and where the rubric gives it no points. */
export function hasStyle({ style }: Graded): boolean {
  return style.maxScore > 0;
}

/** While a file does not compile, whatever the checks and the linter find may be its echo. */
export const UNTIL_IT_COMPILES = "The checks and the style are shown once it compiles.";

export function compileHeading(result: Graded): string {
  if (stopsAtCompiling(result)) return "It does not compile";
  return "Type errors, which cost no points here";
}

/** How the score is made up. */
export function breakdown(result: Graded): string {
  if (result.step !== null) return `for the step "${result.step}"`;
  return [
    `correctness ${outOf(result.correctness)}`,
    hasStyle(result) && `style ${outOf(result.style)}`,
    deductionText(result),
  ]
    .filter(Boolean)
    .join(", ");
}

/** What the score does not say by itself. */
export function caveats(result: Graded): string[] {
  const isUnfinished = hasStyle(result) && result.style.share < 1 && !stopsAtCompiling(result);
  const isSpared =
    result.deduction === null &&
    !result.compileErrorsAreFree &&
    (result.compileErrors.length > 0 || result.crash !== null);
  const ceiling = isSpared ? undefined : ceilingText(result);
  return [
    ...(ceiling ? [ceiling] : []),
    ...(result.byHand
      ? [
          `This is the automatic part. It counts for ${rounded(result.maxScore - result.byHand)} of the final ${result.maxScore} points, and a person marks the other ${result.byHand}.`,
        ]
      : []),
    ...(result.scope === "visible"
      ? [
          "This score covers the visible checks. The final grade may also try the same rules on other inputs.",
        ]
      : []),
    ...(isUnfinished
      ? [
          `Style points count only for code that is written and readable: ${Math.round(result.style.share * 100)}% so far.`,
        ]
      : []),
    ...(isSpared
      ? [
          `A hand-in that does not ${result.compileErrors.length > 0 ? "compile" : "run"} loses more points than this progress report shows.`,
        ]
      : []),
  ];
}

/** A crash needs a section of its own only where no check tells the same story. */
export function hasUntoldCrash({ crash, checks }: Graded): boolean {
  return crash !== null && !checks.some(({ problem }) => problem === crash.problem);
}
