// In the checks' process: two more runs of each failure. The first finds its path cheaply, and the second records the steps that matter.
import type { CheckRequest } from "../checks/verdict";
import { LIMITS } from "../limits";
import { assembled } from "./assemble";
import { openingOf } from "./opening";
import { planFor } from "./plan";
import type { Failure, TraceRequest } from "./protocol";
import { Recorder } from "./recorder";
import type { TracedRun } from "./recorder";

/** A run that ends otherwise than the graded one would show steps that are not the card's. */
function isAsGraded(
  { notes, verdict, sandbox }: TracedRun,
  { kind, got, shows }: Failure,
): boolean {
  // A long game is played again and again, to find a shorter one.
  if (notes.isSpoiled || (shows === "named" && sandbox > 0)) return false;
  if (notes.isStopped || verdict?.fault?.halt) return kind === "halted";
  return verdict?.passed === false && (kind !== "wrong" || verdict.feedback?.got === got);
}

/** A test alone, and then after the earlier ones of its file, which may have left something behind. */
function waysToRun({ id }: Failure, { tests, step }: CheckRequest): string[][] {
  const all = tests?.tests.filter((test) => step === undefined || test.step === step) ?? [];
  const place = all.findIndex((test) => test.id === id);
  const earlier = all.filter(({ file }, index) => index < place && file === all[place].file);
  return earlier.length > 0 ? [[id], [...earlier.map((test) => test.id), id]] : [[id]];
}

async function traceOf(
  failure: Failure,
  request: TraceRequest,
  recorder: Recorder,
  mostSize: number,
): Promise<string | undefined> {
  // A program may exit at any line. A check's call that is not halted always comes back.
  const isUrgent = failure.kind === "halted" || failure.shows !== "named";
  const mostSteps = request.sizes.steps;
  for (const ids of waysToRun(failure, request)) {
    const run = await recorder.run(ids, { mostSteps: LIMITS.followedSteps, isUrgent });
    if (!isAsGraded(run, failure)) continue;
    const plan = planFor(run, failure, mostSteps);
    if (!plan) return undefined;
    const { spans, focus, canvas, rest } = plan;
    // One step more, so that what the last one prints and draws is told too.
    const { notes } = await recorder.run(
      ids,
      { spans, canvas: canvas ?? -1, mostSteps: spans[spans.length - 1][1] + 1 },
      { canvas, sandbox: run.sandbox },
    );
    return assembled(notes, {
      focus,
      rest,
      mostSize,
      mostSteps,
      suspect: failure.suspect,
      opening: (steps) => openingOf(steps, failure),
      textOf: (file) => request.instrumented.texts.find(({ name }) => name === file)?.text ?? "",
    });
  }
  return undefined;
}

/** @returns each failure's packed trace, or null where it has none */
export async function traceFailures(request: TraceRequest): Promise<(string | null)[]> {
  const traces: (string | null)[] = [];
  const recorder = new Recorder(request, request.instrumented);
  let room = request.sizes.all;
  for (const failure of request.failures) {
    const trace = await traceOf(failure, request, recorder, Math.min(room, request.sizes.each));
    room -= trace?.length ?? 0;
    traces.push(trace ?? null);
  }
  return traces;
}
