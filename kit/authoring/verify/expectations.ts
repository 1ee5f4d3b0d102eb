// What a grade must look like for each kind of answer. Each function gives the ways in which it does not.
import { listed, rounded } from "../../../grader/base";
import { stopsAtCompiling } from "../../../grader";
import type { Graded } from "../../../grader";
import { hintWordsOf } from "../../../migrations/assignments";
import type { Specimen } from "./specimens";

const MOST_LOSSES = 10;

function firstLoss({ checks, compileErrors, crash }: Graded): string {
  const check = checks.find(({ status }) => status !== "passed");
  return (
    compileErrors.at(0)?.original ??
    (check ? `${check.id}: ${check.message}` : (crash?.problem ?? ""))
  );
}

/** Every failed check, unless an error in the code is behind them all. */
function allLosses(result: Graded): string {
  const failed = result.checks.filter(({ status }) => status === "failed");
  if (failed.length < 2 || stopsAtCompiling(result)) return firstLoss(result);
  const named = failed.slice(0, MOST_LOSSES).map(({ id, message }) => `${id}: ${message}`);
  const more = failed.length > MOST_LOSSES ? [`...and ${failed.length - MOST_LOSSES} more.`] : [];
  return ["", ...named, ...more].join("\n");
}

export function flawsAsRight(result: Graded): string[] {
  const { correctness, deduction } = result;
  return correctness.score === correctness.maxScore && !deduction
    ? []
    : [`it should get full marks, but loses points. ${allLosses(result)}`];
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

/** The hints that the student reads. While a file does not compile, its errors are all that is shown. */
function hintsIn({ checks, crash, compileErrors }: Graded): string[] {
  return compileErrors.length > 0
    ? []
    : [...new Set([...checks, crash].flatMap((feedback) => feedback?.hint ?? []))];
}

function hintFlaws(specimen: { hints?: string[]; says: string }, result: Graded): string[] {
  const named = hintWordsOf(specimen);
  const given = hintsIn(result);
  return [
    ...(specimen.hints ?? [])
      .filter((words) => !given.some((hint) => hint.includes(words)))
      .map((words) => `it gets no hint with "${words}". ${firstLoss(result)}`),
    ...given
      .filter((hint) => !named.some((words) => hint.includes(words)))
      .map((hint) => `it gets a hint that it does not name under hints: ${hint}`),
  ];
}

export function flawsAsSpecimen(specimen: Specimen, result: Graded): string[] {
  if (!("steps" in specimen)) return flawsAsSolution(result);
  const { correctness, checks, deduction, compileErrors, crash } = result;
  const losing = result.steps.filter(({ state }) => state !== "done").map(({ id }) => id);
  const feedback = [
    ...checks.map(({ message }) => message),
    ...compileErrors.map(({ message }) => message),
    crash?.problem,
  ]
    .filter(Boolean)
    .join("\n");
  // What a ceiling takes is part of what a mistake costs, so a specimen need not name it.
  const isCeiling = deduction?.reason === "does-not-work";
  const cost = rounded(
    correctness.maxScore - correctness.score + (isCeiling ? deduction.points : 0),
  );
  const [least, most] = specimen.costs ?? [0, correctness.maxScore / 2];
  const flaws: [isFlaw: boolean, flaw: string][] = [
    [
      String([...losing].sort()) !== String([...specimen.steps].sort()),
      `it loses points in ${listed(losing) || "no step"}, not in ${listed(specimen.steps) || "no step"}`,
    ],
    [!feedback.includes(specimen.says), `its feedback never says "${specimen.says}":\n${feedback}`],
    [
      (isCeiling ? undefined : deduction?.reason) !== specimen.deduction,
      `its deduction is ${deduction?.reason ?? "none"}. ${firstLoss(result)}`,
    ],
    [
      cost < least || cost > most,
      `it costs ${cost} points, and should cost from ${least} to ${most}`,
    ],
  ];
  return [
    ...flaws.filter(([isFlaw]) => isFlaw).map(([, flaw]) => flaw),
    ...hintFlaws(specimen, result),
  ];
}
