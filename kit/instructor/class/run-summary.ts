// What a run of `class` prints, and the status with which it ends.
import { counted, oneLine, shortened } from "../../../grader/base/words";
import { forUser } from "../../../grader/node/paths";
import { EXIT } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { who } from "../../lms/people";
import type { ResultsFolder } from "./results-folder";
import type { ClassRun } from "./run-class";

function list(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`)];
}

function aboutMarking({ rows, hasHandParts }: ClassRun, results: ResultsFolder): string[] {
  const command = commandLine("mark", forUser(results.folder));
  const unmarked = rows.filter(({ isUnmarked }) => isUnmarked).length;
  if (unmarked > 0)
    return [
      `${counted(unmarked, "hand-in has", "hand-ins have")} no score until marked: ${command}`,
    ];
  const isBegun = rows.some(({ hand }) => hand.parts.length > 0);
  return hasHandParts && !isBegun
    ? [`These scores are the grader's alone. To mark the parts that need a person: ${command}`]
    : [];
}

export function runSummary(run: ClassRun, results: ResultsFolder): string {
  const { title, aboutPolicy, rows, graded, moved, earlierGrades, warnings, pairCount } = run;
  const { isDry } = results;
  const scored = rows.filter(({ score }) => score !== null);
  const unscored = rows.filter(({ score, isUnmarked }) => score === null && !isUnmarked);
  const ending = [
    ...aboutMarking(run, results),
    ...(run.howToUpload ? [run.howToUpload] : []),
    `Open ${forUser(results.path("index.html"))}. The grades are in ${forUser(results.path("grades.csv"))}.`,
  ];
  return [
    `${title}: ${counted(rows.length, "hand-in")}, ${scored.length} with a score. Graded ${graded} in this run.`,
    ...(aboutPolicy ? [aboutPolicy] : []),
    ...list(
      "No score:",
      unscored.map(
        (row) => `${who(row)}, ${row.status}: ${shortened(row.concern?.text ?? "", 300)}`,
      ),
    ),
    ...list(isDry ? "Scores that would move:" : "Scores that moved:", moved),
    ...(earlierGrades && !isDry
      ? ["", `The grades from before this run are kept as ${earlierGrades}.`]
      : []),
    ...list("Needs attention:", [
      ...rows.flatMap((row) => row.guesses.map((guess) => `${who(row)}: ${guess}`)),
      ...warnings,
      ...(pairCount > 0
        ? [`${counted(pairCount, "pair is", "pairs are")} similar enough to look at.`]
        : []),
    ]),
    "",
    ...(isDry ? ["This was a dry run, so nothing was written."] : ending),
  ]
    .map(oneLine)
    .join("\n");
}

export function exitStatus({ rows }: ClassRun): number {
  return rows.some(({ status }) => status === "error") ? EXIT.ourFault : EXIT.done;
}
