import { rounded } from "../../kit/base/words";
import type { Rubric } from "../assignment/rubric";
import { MAIN_SCENARIO } from "../checks/outcome";
import type { ExamRecord } from "../checks/outcome";
import type { Translation } from "../compile/translation";
import type { HandIn } from "../intake/intake";
import { FORMAT_VERSION } from "../result";
import type { CompileError, Deduction, Graded } from "../result";
import type { Lint } from "../style/lint";
import { feedbackOf, scoreCorrectness } from "./correctness";
import { nextTask } from "./next";
import { NO_STYLE, scoreStyle } from "./style";

/** All that the stages found out about a hand-in. */
export interface Evidence {
  handIn: HandIn;
  translation: Translation;
  compileErrors: CompileError[];
  lint: Lint | undefined;
  exam: ExamRecord;
}

export interface Terms {
  rubric: Rubric;
  seed: number;
  step?: string;
  withHidden: boolean;
  withDeduction: boolean;
  illustrated: boolean;
}

function largestDeduction(rubric: Rubric, reasons: Deduction["reason"][]): Deduction | null {
  return reasons.map((reason) => ({ reason, points: rubric.deductions[reason] })).sort((a, b) => b.points - a.points).at(0) ?? null;
}

export function score({ handIn, translation, compileErrors, lint, exam }: Evidence, terms: Terms): Graded {
  const { assignment } = handIn;
  const { rubric, step } = terms;
  const { checks, steps, ...correctness } = scoreCorrectness(assignment, rubric, exam, terms.withHidden, step);
  const style = step === undefined ? scoreStyle(rubric, translation.members, lint) : NO_STYLE;
  const main = exam.outcomes.find(({ id }) => id === MAIN_SCENARIO);
  if (step === undefined && !main) throw new Error(`The checks of ${assignment.name} have no mainScenario.`);
  const crash = main?.fault && main.fault.kind !== "not-started" ? feedbackOf(main.fault) : null;
  const deduction = terms.withDeduction
    ? largestDeduction(rubric, [...(compileErrors.length > 0 ? ["does-not-compile" as const] : []), ...(crash ? ["does-not-run" as const] : [])])
    : null;
  const isUsed = (name: string): boolean => name in assignment.files || assignment.documents.includes(name) || translation.modules.some((module) => module.name === name);
  const unused = handIn.files.map(({ name }) => name).filter((name) => /^[^/]+\.ts$/.test(name) && !isUsed(name));
  const unwritten = step !== undefined ? [] : assignment.documents.filter((document) =>
    !handIn.files.some(({ name, text }) => name === document && !assignment.starter.some((stub) => stub.text === text)));
  // Where the whole game draws nothing yet, the furthest step that does stands for it.
  const picture = main?.pictures?.[0] ?? checks.findLast(({ pictures }) => pictures?.length)?.pictures?.[0];
  const result = {
    formatVersion: FORMAT_VERSION,
    assignment: assignment.name,
    title: assignment.title,
    status: "graded" as const,
    score: rounded(Math.max(0, correctness.score + style.score - (deduction?.points ?? 0))),
    maxScore: rounded(correctness.maxScore + style.maxScore),
    correctness, style, deduction, steps, checks, compileErrors, crash,
    renderer: exam.renderer,
    seed: terms.seed,
    scope: terms.withHidden ? "all" as const : "visible" as const,
    step: step ?? null,
    notStarted: translation.members.filter(({ isTask, isWritten }) => isTask && !isWritten).map(({ name }) => name),
    notes: [...handIn.notes, ...unwritten.map((name) => `${name} is missing or not filled in. It is not scored here, but your instructor reads it.`), ...unused.slice(0, 5).map((name) => `Left out ${name}: no required file imports it.`)],
    ...(terms.illustrated ? { files: handIn.files.filter(({ name }) => isUsed(name)), picture } : {}),
  };
  return { ...result, next: nextTask(result) };
}
