// No point is lost to a test that the solution fails too, or to a limit that the solution needs raised.
import type { Assignment } from "./course/assignment";
import { solutionOf } from "./course/measured";
import { explain, needsExplaining } from "./explain/explain";
import { gradeOnce, ungradedFor } from "./grade";
import type { GradeOptions, OnePass, Stages } from "./grade";
import type { HandIn } from "./intake/hand-in";
import { failingSolutionText, fingerprintOf, measure } from "./measure";
import type { Measurement } from "./measure";
import type { CheckResult, Graded, Result } from "./result";
import { withTraces } from "./trace/add-traces";

/** By the fingerprint of what was measured, for the whole of a class. */
const measurements = new Map<string, Promise<Measurement>>();

/** @returns undefined if there is no solution, or if the spec's figures are current: those are written only when it passes */
function newMeasurement(
  assignment: Assignment,
  stages: Stages,
  rubric?: string,
): Promise<Measurement> | undefined {
  const solution = solutionOf(assignment.course, assignment.name);
  if (solution.length === 0) return undefined;
  const fingerprint = fingerprintOf(assignment, solution);
  if (fingerprint === assignment.measured?.of) return undefined;
  const key = `${fingerprint} ${rubric}`;
  const measurement = measurements.get(key) ?? measure(assignment, solution, stages, rubric);
  measurements.set(key, measurement);
  measurement.catch(() => measurements.delete(key));
  return measurement;
}

/** A stub or a missing name is the student's, whatever the solution does. */
function wasTriedInVain({ status, waitsFor }: CheckResult): boolean {
  return status === "failed" || waitsFor?.because === "fails";
}

async function fairPass(handIn: HandIn, options: GradeOptions, stages: Stages): Promise<OnePass> {
  const { assignment } = handIn;
  const pass = await gradeOnce(handIn, options, stages);
  const { result, verdicts } = pass;
  const lost = result.checks.filter(wasTriedInVain).map(({ id }) => id);
  const wasStopped = verdicts.some(({ fault }) => fault?.halt !== undefined);
  if (lost.length === 0 && !wasStopped) return pass;
  try {
    const measurement = await newMeasurement(assignment, stages, options.rubric);
    if (!measurement) return pass;
    const unfair = measurement.failed.filter(({ id }) => lost.includes(id));
    if (unfair.length > 0) throw new Error(failingSolutionText(assignment, unfair));
    if (!wasStopped) return pass;
    const renewed = { ...assignment, measured: measurement.measured };
    return await gradeOnce({ ...handIn, assignment: renewed }, options, stages);
  } catch (error) {
    return { result: ungradedFor(error, assignment.name), verdicts: [] };
  }
}

/** Hears of the score while the failures are still to be explained. */
export type OnVerdict = (result: Graded) => unknown;

/** @throws InputError for a bad option or rubric, which is never the hand-in's fault */
export async function grade(
  handIn: HandIn,
  options: GradeOptions,
  stages: Stages,
  onVerdict?: OnVerdict,
): Promise<Result> {
  const { result, verdicts, request, files = [] } = await fairPass(handIn, options, stages);
  if (!request || result.status !== "graded") return result;
  const grading = { result, verdicts, request, files };
  if (options.explained && needsExplaining(result)) {
    await onVerdict?.(result);
    grading.result = await explain(grading, stages);
  }
  return options.traces ? withTraces(grading, options.traces, stages) : grading.result;
}
