import { isProject } from "../course/assignment";
import { ownFilesIn } from "../intake/own-files";
import { rounded } from "../base/words";
import { MAIN_SCENARIO } from "../checks/verdict";
import type { CheckRecord } from "../checks/verdict";
import type { Translation } from "../compile/translation";
import { pointsByHand, rubricNotes } from "../course/rubric";
import type { Rubric } from "../course/rubric";
import type { HandIn } from "../intake/hand-in";
import { noteText } from "../notes";
import type { Note } from "../notes";
import { FORMAT_VERSION } from "../result";
import type { CompileError, Deduction, Graded, Unavailable } from "../result";
import type { Lint } from "../style/lint";
import { ceilingOver, excessOver } from "./ceiling";
import { chargedOnce } from "./charged-once";
import { feedbackOf, scoreCorrectness } from "./correctness";
import { missingParts, missingPartText } from "./missing-parts";
import { nextTask } from "./next";
import { NO_STYLE, scoreStyle } from "./style";
import { blamingUnavailable, unavailableNotes } from "./unavailable";

/** All that the stages found out about a hand-in. */
export interface StageResults {
  handIn: HandIn;
  translation: Translation;
  compileErrors: CompileError[];
  unavailable: Unavailable[];
  /** Undefined where style does not count. */
  lint: Lint | undefined;
  record: CheckRecord;
  studentTests?: Graded["studentTests"];
}

export interface ScoreSettings {
  rubric: Rubric;
  /** Of each check, by its id. */
  points: Map<string, number>;
  seed: number;
  step?: string;
  /** Whether no check can have been left out for being hidden. */
  isWhole: boolean;
  withDeduction: boolean;
  illustrated: boolean;
}

function largestDeduction(costs: Record<Deduction["reason"], number>): Deduction | null {
  return (
    (Object.keys(costs) as Deduction["reason"][])
      .map((reason) => ({ reason, points: costs[reason] }))
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points)
      .at(0) ?? null
  );
}

function documentNotes({ assignment, files, tooLarge = [] }: HandIn): Note[] {
  return assignment.documents.flatMap((document): Note[] => {
    if (tooLarge.includes(document)) return [{ kind: "large-document", file: document }];
    const isWritten = files.some(
      ({ name, text }) =>
        name === document && !assignment.starter.some((stub) => stub.text === text),
    );
    return isWritten ? [] : [{ kind: "blank-document", file: document }];
  });
}

export function score(
  {
    handIn,
    translation,
    compileErrors,
    unavailable,
    lint,
    record: found,
    studentTests,
  }: StageResults,
  settings: ScoreSettings,
): Graded {
  const { assignment } = handIn;
  const { rubric, step } = settings;
  const record = chargedOnce(blamingUnavailable(found, unavailable));
  const { checks, steps, ...correctness } = scoreCorrectness(
    assignment,
    settings.points,
    record,
    step,
  );
  const style = lint ? scoreStyle(rubric, handIn, translation.members, lint) : NO_STYLE;
  const main = record.verdicts.find(({ id }) => id === MAIN_SCENARIO);
  if (step === undefined && !main && record.checks.every(({ isTest }) => !isTest))
    throw new Error(`The checks of ${assignment.name} have no mainScenario.`);
  const crash = main?.fault && main.fault.kind !== "not-started" ? feedbackOf(main.fault) : null;
  const ceiling =
    step === undefined ? ceilingOver(rubric.ceilings, checks, correctness) : undefined;
  const deduction = settings.withDeduction
    ? largestDeduction({
        "does-not-compile": compileErrors.length > 0 ? rubric.deductions["does-not-compile"] : 0,
        "does-not-run": crash ? rubric.deductions["does-not-run"] : 0,
        "does-not-work": excessOver(ceiling, correctness),
      })
    : null;
  const own = ownFilesIn(handIn).map(({ name }) => name);
  const isUsed = (name: string): boolean =>
    own.includes(name) ||
    name in assignment.files ||
    assignment.documents.includes(name) ||
    translation.modules.some((module) => module.name === name);
  const unused = handIn.files
    .map(({ name }) => name)
    .filter((name) => /^[^/]+\.ts$/.test(name) && !isUsed(name) && !isProject(assignment));
  // Where the whole game draws nothing yet, the furthest step that does stands for it.
  const picture =
    main?.pictures?.[0] ?? checks.findLast(({ pictures }) => pictures?.length)?.pictures?.[0];
  const byHand = step === undefined ? pointsByHand(rubric) : 0;
  const notes = [
    ...handIn.notes,
    ...unavailableNotes(unavailable),
    ...rubricNotes(rubric),
    ...(step === undefined ? documentNotes(handIn) : []),
    ...unused.slice(0, 5).map((file): Note => ({ kind: "unused-file", file })),
  ];
  const result = {
    formatVersion: FORMAT_VERSION,
    assignment: assignment.name,
    title: assignment.title,
    status: "graded" as const,
    score: rounded(Math.max(0, correctness.score + style.score - (deduction?.points ?? 0))),
    maxScore: rounded(correctness.maxScore + style.maxScore),
    correctness,
    style,
    deduction,
    ...(ceiling && { ceiling }),
    ...(byHand > 0 ? { byHand } : {}),
    steps,
    checks,
    ...(studentTests && { studentTests }),
    compileErrors,
    ...(rubric.deductions["does-not-compile"] === 0 && { compileErrorsAreFree: true as const }),
    ...(unavailable.length > 0 && { unavailable }),
    crash,
    renderer: record.renderer,
    seed: settings.seed,
    scope: settings.isWhole ? ("all" as const) : ("visible" as const),
    step: step ?? null,
    notStarted: translation.members
      .filter(({ isTask, isWritten }) => isTask && !isWritten)
      .map(({ name }) => name),
    notes: notes.map(noteText),
    noteFacts: notes,
    ...(settings.illustrated
      ? { files: handIn.files.filter(({ name }) => isUsed(name)), picture }
      : {}),
  };
  const missing = missingParts(handIn).map((part) => missingPartText(part, assignment));
  return { ...result, next: nextTask(result, missing) };
}
