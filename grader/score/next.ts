import { spoken } from "../compile/translation";
import { stopsAtCompiling } from "../result";
import type { Graded } from "../result";
import { placeText } from "./feedback-text";

/** The one thing to do next: types first, then behaviour, then style. */
export function nextTask({
  compileErrors,
  compileErrorsAreFree,
  checks,
  crash,
  style,
  step,
}: Omit<Graded, "next">): string {
  if (stopsAtCompiling({ compileErrors, compileErrorsAreFree }))
    return `Mend the compiler error at ${placeText(compileErrors[0])}.`;
  const unpassed = checks.filter(
    ({ status, waitsFor }) => status !== "passed" && waitsFor?.because !== "fails",
  );
  const check = unpassed.find(({ hidden }) => !hidden) ?? unpassed.at(0);
  const where = check?.file ? ` (${placeText(check)})` : "";
  if (check?.waitsFor?.because === "not-started") {
    return check.problem?.endsWith("not started.")
      ? `Write ${spoken(check.waitsFor.member)}${where}.`
      : `Finish ${spoken(check.waitsFor.member)}, and delete its "Not started" line${where}.`;
  }
  if (check?.waitsFor) return `Supply what is missing. ${check.problem}`;
  if (check) return `Make this true: ${check.title}${where}.`;
  if (crash) return `Stop the crash. ${crash.problem}`;
  if (style.findings.length > 0)
    return `Tidy ${placeText(style.findings[0])}. ${style.findings[0].message}`;
  if (compileErrors.length > 0)
    return `Every check passes. The type error at ${placeText(compileErrors[0])} costs no points, but is worth fixing.`;
  return step === null
    ? "Nothing is left to mend. Hand it in!"
    : "This step is done. Go on to the next one.";
}
