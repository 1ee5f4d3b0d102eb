// What `verify` prints.
import { counted, listed, printable } from "../../../grader/base";
import type { Verification } from "./verification";

function whatWasTried({ graded, right, wrong, seeds, lessons }: Verification): string {
  const answers = [
    ...graded,
    ...(right > 0 ? [counted(right, "right specimen")] : []),
    ...(wrong > 0 ? [counted(wrong, "wrong specimen")] : []),
    ...(seeds > 0 ? [`${seeds} more seeds`] : []),
  ];
  const tried = [
    ...(graded.length > 0 ? answers : []),
    ...(lessons > 0 ? [counted(lessons, "lesson")] : []),
  ];
  return tried.length > 0 ? `checked ${listed(tried)}` : "nothing could be graded";
}

function aboutMutants({
  all,
  failChecks,
  failCompiler,
  survivors,
}: Verification["mutants"]): string[] {
  if (all === 0) return [];
  const reasons = [...new Set(survivors.flatMap(({ reason }) => reason ?? []))];
  return [
    `${all} mutants: ${failChecks} fail a check, ${failCompiler} more do not compile, and ${survivors.length} survive.`,
    ...reasons.flatMap((reason) => [
      `  Harmless: ${reason}`,
      ...survivors.filter((each) => each.reason === reason).map(({ mutant }) => `    ${mutant}`),
    ]),
  ];
}

function verdictOn({ flaws, graded, lessons }: Verification): string[] {
  if (flaws.length > 0) return [`✗ ${counted(flaws.length, "problem")} to fix.`];
  // Without a solution, a tick would promise more than was tried.
  if (graded.length === 1) return ["No problems so far, but only the starter was graded."];
  return graded.length + lessons > 0 ? ["✓ No problems found."] : [];
}

function summaryOf(verification: Verification): string {
  const { title, otherYears, mutants, flaws, notes } = verification;
  return [
    `${title}: ${whatWasTried(verification)}.`,
    ...(otherYears > 0
      ? [`${counted(otherYears, "answer")} for other values of its parameters.`]
      : []),
    ...aboutMutants(mutants),
    ...notes.map((note) => `Note: ${note}`),
    ...flaws.map((flaw) => `✗ ${flaw.replaceAll("\n", "\n    ")}`),
    ...verdictOn(verification),
  ].join("\n");
}

export function summary(verifications: Verification[]): string {
  const flawed = verifications.filter(({ flaws }) => flaws.length > 0).map(({ title }) => title);
  const total = `${flawed.length} of ${verifications.length} ${flawed.length === 1 ? "has" : "have"} problems: ${listed(flawed)}.`;
  const needsTotal = flawed.length > 0 && verifications.length > 1;
  return printable([...verifications.map(summaryOf), ...(needsTotal ? [total] : [])].join("\n\n"));
}
