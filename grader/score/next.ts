import { NOT_STARTED, memberInWords } from "../compile/translation";
import { stopsAtCompiling } from "../result";
import type { CheckResult, Graded } from "../result";
import { placeText } from "./feedback-text";

/** The check to work on. */
export function nextCheck(checks: CheckResult[]): CheckResult | undefined {
  const unpassed = checks.filter(
    ({ status, waitsFor }) => status !== "passed" && waitsFor?.because !== "fails",
  );
  return unpassed.find(({ hidden }) => !hidden) ?? unpassed.at(0);
}

/**
 * The one thing to do next: types first, then behaviour, then what is missing, then style.
 * @param missing a sentence for each part that the hand-in lacks beside its code
 */
export function nextTask(
  { compileErrors, compileErrorsAreFree, checks, crash, style, step }: Omit<Graded, "next">,
  missing: string[] = [],
): string {
  if (stopsAtCompiling({ compileErrors, compileErrorsAreFree }))
    return `Fix the compiler error at ${placeText(compileErrors[0])}.`;
  const check = nextCheck(checks);
  const where = check?.file ? ` (${placeText(check)})` : "";
  if (check?.waitsFor?.because === "not-started") {
    return check.waitsFor.isBegun
      ? `Finish ${memberInWords(check.waitsFor.member)}, and delete its "${NOT_STARTED}" line${where}.`
      : `Write ${memberInWords(check.waitsFor.member)}${where}.`;
  }
  if (check?.waitsFor) return `Supply what is missing. ${check.problem}`;
  if (check) return `Make this check pass: ${check.title}${where}.`;
  if (crash) return `Stop the crash. ${crash.problem}`;
  if (step === null && missing.length > 0) return missing[0];
  if (style.findings.length > 0)
    return `Tidy ${placeText(style.findings[0])}. ${style.findings[0].message}`;
  if (compileErrors.length > 0)
    return `Every check passes. The type error at ${placeText(compileErrors[0])} costs no points, but is worth fixing.`;
  return step === null
    ? "Nothing is left to fix. Hand it in!"
    : "This step is done. Go on to the next one.";
}
