// What a grade must look like for each kind of answer. Each function gives the ways in which it does not.
import type { Graded } from "../../grader/result";
import { listed } from "../base/words";
import type { Specimen } from "./specimens";

function firstLoss({ checks, compileErrors, crash }: Graded): string {
  const check = checks.find(({ status }) => status !== "passed");
  return (
    compileErrors.at(0)?.original ??
    (check ? `${check.id}: ${check.message}` : (crash?.problem ?? ""))
  );
}

export function flawsAsRight(result: Graded): string[] {
  const { correctness, deduction } = result;
  return correctness.score === correctness.maxScore && !deduction
    ? []
    : [`it is right, but loses points. ${firstLoss(result)}`];
}

export function flawsAsSolution(result: Graded): string[] {
  return [
    ...flawsAsRight(result),
    ...result.style.findings.map(({ file, line, message }) => `${file}, line ${line}: ${message}`),
  ];
}

export function flawsAsStarter(result: Graded): string[] {
  return [
    ...(result.correctness.score + result.style.score > 0
      ? [`it earns ${result.correctness.score + result.style.score} points`]
      : []),
    ...(result.deduction
      ? [`it ${result.deduction.reason.replaceAll("-", " ")}. ${firstLoss(result)}`]
      : []),
  ];
}

export function flawsAsSpecimen(specimen: Specimen, result: Graded): string[] {
  if (!("steps" in specimen)) return flawsAsRight(result);
  const { correctness, checks, deduction, compileErrors, crash } = result;
  const losing = result.steps.filter(({ state }) => state !== "done").map(({ id }) => id);
  const feedback = [
    ...checks.map(({ message }) => message),
    ...compileErrors.map(({ message }) => message),
    crash?.problem,
  ]
    .filter(Boolean)
    .join("\n");
  const flaws: [isFlaw: boolean, flaw: string][] = [
    [
      String([...losing].sort()) !== String([...specimen.steps].sort()),
      `it loses points in ${listed(losing) || "no step"}, not in ${listed(specimen.steps) || "no step"}`,
    ],
    [!feedback.includes(specimen.says), `its feedback never says "${specimen.says}":\n${feedback}`],
    [
      deduction?.reason !== specimen.deduction,
      `its deduction is ${deduction?.reason ?? "none"}. ${firstLoss(result)}`,
    ],
    [
      correctness.score < correctness.maxScore / 2,
      `one mistake leaves only ${correctness.score} of ${correctness.maxScore} points`,
    ],
  ];
  return flaws.filter(([isFlaw]) => isFlaw).map(([, flaw]) => flaw);
}
