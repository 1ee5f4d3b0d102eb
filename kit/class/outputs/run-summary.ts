// What a run of `class` prints, and the status with which it ends.
import { counted, grouped, listed, oneLine, shortened } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { EXIT } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { who } from "../../lms/people";
import type { ResultsFolder } from "../store/results-folder";
import type { Row } from "../students/dashboard-row";
import type { ClassRun } from "../run-class";

const MOST_REPEATS = 3;

export function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`)];
}

/** One step alone needs no number. */
export function asSteps(steps: string[]): string[] {
  return steps.length === 1 ? steps : steps.map((step, index) => `${index + 1}. ${step}`);
}

function aboutMarking({ rows }: ClassRun, results: ResultsFolder): string[] {
  const command = commandLine("mark", forUser(results.folder));
  const handIns = rows.filter(({ groupId }) => groupId === undefined);
  const unmarked = handIns.filter(({ grade }) => grade.status === "unmarked").length;
  const held = rows.filter(({ grade }) => grade.doubt && grade.status !== "unmarked").length;
  return [
    unmarked > 0 &&
      `${counted(unmarked, "hand-in has", "hand-ins have")} no score until marked: ${command}`,
    held > 0 &&
      `${counted(held, "grade is", "grades are")} held back until the marks get another look: ${command}`,
  ].filter((line) => typeof line === "string");
}

/** What many students share is said once. */
function guessLines(rows: Row[]): string[] {
  const all = rows.flatMap((row) => row.guesses.map((guess) => ({ guess, name: who(row) })));
  const sharing = grouped(all, ({ guess }) => guess);
  const isCommon = (guess: string): boolean => Number(sharing.get(guess)?.length) > MOST_REPEATS;
  return [
    ...all.filter(({ guess }) => !isCommon(guess)).map(({ guess, name }) => `${name}: ${guess}`),
    ...[...sharing]
      .filter(([guess]) => isCommon(guess))
      .map(([guess, own]) => `${listed(own.map(({ name }) => name))}: ${guess}`),
  ];
}

export function runSummary(run: ClassRun, results: ResultsFolder): string {
  const { title, aboutPolicy, rows, graded, moved, earlierGrades, warnings, pairCount } = run;
  const { isDry } = results;
  const handIns = rows.filter(({ groupId, isAbsent }) => groupId === undefined && !isAbsent);
  const scored = handIns.filter(({ score }) => score !== null);
  const unscored = handIns.filter(
    ({ score, grade }) => score === null && grade.status !== "unmarked",
  );
  const ending = [
    ...section("To return the grades:", asSteps(run.howToReturn)),
    "",
    ...aboutMarking(run, results),
    `Open ${forUser(results.path("index.html"))}. The grades are in ${forUser(results.path("grades.csv"))}.`,
  ];
  return [
    `${title}: ${counted(handIns.length, "hand-in")}, ${scored.length} with a score. Graded ${graded} in this run.`,
    ...(aboutPolicy ? [aboutPolicy] : []),
    ...section(
      "No score:",
      unscored.map(
        (row) =>
          `${who(row)}, ${row.grade.status}: ${shortened(row.concern?.text ?? row.changes.join(" "), 300)}`,
      ),
    ),
    ...section(isDry ? "Scores that would move:" : "Scores that moved:", moved),
    ...(earlierGrades && !isDry
      ? ["", `The grades from before this run are kept as ${earlierGrades}.`]
      : []),
    ...section("Needs attention:", [
      ...guessLines(rows),
      ...warnings,
      ...(pairCount > 0
        ? [`${counted(pairCount, "pair is", "pairs are")} similar enough to look at.`]
        : []),
    ]),
    ...(isDry ? ["", "This was a dry run, so nothing was written."] : ending),
  ]
    .map(oneLine)
    .join("\n");
}

export function exitStatus({ rows }: ClassRun): number {
  return rows.some(({ grade }) => grade.status === "error") ? EXIT.ourFault : EXIT.done;
}
