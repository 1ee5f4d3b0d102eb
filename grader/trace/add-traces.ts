// The last stage: it gives the cards of visible failures their steps. It never changes a score, and a right answer skips it.
import { MAIN_SCENARIO, mayHaveRun } from "../checks/verdict";
import type { Grading } from "../explain/explain";
import type { Stages } from "../grade";
import { TRACE_SIZES } from "../limits";
import { stopsAtCompiling } from "../result";
import type { Feedback, Graded } from "../result";
import type { Failure } from "./protocol";

export interface TraceOptions {
  /** A class keeps hundreds of results, so its traces are small. */
  size: keyof typeof TRACE_SIZES;
  /** The id of the one check that is wanted. */
  only?: string;
}

/** The feedback that has a card of its own, by the check's id. */
function cardsOf({ checks, crash }: Graded, only?: string): Map<string, Feedback> {
  const failed = checks.filter(({ status, hidden }) => status === "failed" && !hidden);
  const cards = new Map<string, Feedback>(
    failed
      .filter(({ id, follows }) => (only ? id === only : !follows))
      .map((check) => [check.id, check]),
  );
  const isUntold = crash && !checks.some(({ problem }) => problem === crash.problem);
  if (isUntold && (only ?? MAIN_SCENARIO) === MAIN_SCENARIO) cards.set(MAIN_SCENARIO, crash);
  return cards;
}

function failureOf(id: string, card: Feedback, { verdicts, request }: Grading): Failure {
  const { file, line, suspect, called, got } = card;
  const { fault } = verdicts.find((verdict) => verdict.id === id) ?? {};
  const { program, project } = request.assignment;
  const isTest = request.tests?.tests.some((test) => test.id === id);
  const ending = fault ? "threw" : "wrong";
  // A program or a page does its work as it loads.
  const ofTest = program !== undefined || project.hasPages ? "all" : "functions";
  const isAtLine = suspect ? suspect.sure !== "function" : fault?.kind === "threw" || card.dialogue;
  return {
    id,
    called,
    got,
    kind: fault?.halt ? "halted" : ending,
    shows: isTest ? ofTest : "named",
    suspect: isAtLine && file && line ? { file, line } : undefined,
    saw: suspect?.saw,
  };
}

/** What has run out of time, or was too heavy to paint, would do so twice more. */
function isTooSlow(id: string, { verdicts, request }: Grading): boolean {
  const { fault } = verdicts.find((verdict) => verdict.id === id) ?? {};
  const isTest = request.tests?.tests.some((test) => test.id === id);
  return fault?.kind === "halted" && !isTest && [undefined, "time", "drawing"].includes(fault.halt);
}

/** If anything goes wrong here, the grade stands as it was. */
export async function withTraces(
  grading: Grading,
  { size, only }: TraceOptions,
  stages: Stages,
): Promise<Graded> {
  const { result, request, files } = grading;
  const sizes = TRACE_SIZES[size];
  // The checks of a student's own tests cannot be run again.
  const canRun = (id: string): boolean =>
    id === MAIN_SCENARIO || (request.only?.includes(id) ?? true);
  const cards: [string, Feedback][] = [];
  for (const [id, card] of cardsOf(result, only))
    if (cards.length < sizes.cards && canRun(id) && !isTooSlow(id, grading)) cards.push([id, card]);
  if (cards.length === 0 || stopsAtCompiling(result)) return result;
  try {
    const failed = cards.map(([id]) => grading.verdicts.find((each) => each.id === id) ?? {});
    const names = request.translation.modules.map(({ name }) => name);
    const instrumented = await stages.instrument({
      handIn: { assignment: request.assignment, files, notes: [] },
      files: names.filter((name) => mayHaveRun(name, failed)),
    });
    const failures = cards.map(([id, card]) => failureOf(id, card, grading));
    const traces = await stages.traceFailures({ ...request, instrumented, failures, sizes });
    const traced = <Card extends Feedback>(card: Card): Card => {
      const trace = traces[cards.findIndex(([, each]) => each === card)];
      return trace ? { ...card, trace } : card;
    };
    return {
      ...result,
      checks: result.checks.map(traced),
      crash: result.crash && traced(result.crash),
    };
  } catch {
    return result;
  }
}
