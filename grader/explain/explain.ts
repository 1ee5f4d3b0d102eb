// The stage after scoring: it finds the line behind each visible failure. It never changes a score, and a right answer skips it.
import { byId, sum } from "../base/lists";
import { mayHaveRun } from "../checks/verdict";
import type { CheckRequest, CheckVerdict } from "../checks/verdict";
import { memberAt } from "../compile/translation";
import { isJson } from "../course/project/file-kinds";
import type { Stages } from "../grade";
import { LIMITS } from "../limits";
import { stopsAtCompiling } from "../result";
import type { CheckResult, Graded, Result, SourceFile } from "../result";
import { withFindings } from "./cards";
import { wordsIn } from "./code-map";
import type { Subject } from "./finding";

/** What is kept of a grade for explaining it. */
export interface Grading {
  result: Graded;
  verdicts: CheckVerdict[];
  request: CheckRequest;
  files: SourceFile[];
}

function isFailure({ hidden, status, waitsFor }: CheckResult): boolean {
  return !hidden && (status === "failed" || waitsFor?.because === "fails");
}

/** Whether there is anything to explain. While a file does not compile, no report shows a check. */
export function needsExplaining(result: Result): result is Graded {
  return result.status === "graded" && !stopsAtCompiling(result) && result.checks.some(isFailure);
}

function subjectsOf({ result, verdicts, request }: Grading): Subject[] {
  const [verdictOf, tests] = [byId(verdicts), byId(request.tests?.tests ?? [])];
  const only = request.only && new Set(request.only);
  const subjectOf = ({ id, step, follows }: CheckResult): Subject => {
    const { passed, fault, feedback, loaded } = verdictOf.get(id) ?? {};
    const { file, line } = fault ?? feedback ?? {};
    const stop = fault?.kind === "threw" ? "threw" : "halted";
    const failure = fault ? stop : "wrong";
    const testFile = tests.get(id)?.file;
    const symptom = fault?.problem ?? feedback?.got;
    const usual = wordsIn(`${feedback?.called} ${feedback?.expected}`);
    const words = wordsIn(feedback?.got).filter((word) => !usual.includes(word));
    return {
      id,
      step,
      testFile,
      outcome: passed ? "passed" : failure,
      file,
      line,
      symptom,
      hint: feedback?.hint,
      called: testFile === undefined ? feedback?.called : undefined,
      passesNothing: /\((\[\]|""|'')[,)]/.test((fault ?? feedback)?.called ?? ""),
      words,
      follows,
      loaded,
    };
  };
  return result.checks
    .filter((check) => isFailure(check) || (!check.hidden && check.status === "passed"))
    .filter(({ id }) => only?.has(id) ?? true)
    .map(subjectOf);
}

/** If anything goes wrong here, the grade stands as it was. */
export async function explain(graded: Grading, stages: Stages): Promise<Graded> {
  const { request } = graded;
  const own = request.translation.modules.filter(({ name, map }) => map && !isJson(name));
  const subjects = subjectsOf(graded);
  const failing = subjects.filter(({ outcome }) => outcome !== "passed");
  if (failing.length === 0) return graded.result;
  if (sum(own.map(({ code }) => code.length)) > LIMITS.explainedCodeLength)
    return withFindings(graded, []);
  try {
    const files = own.map(({ name }) => name).filter((name) => mayHaveRun(name, failing));
    const map = await stages.mapCode({ modules: own, files });
    for (const routine of map.routines)
      routine.isHelper = !memberAt(request.translation.members, routine.file, routine.line);
    const findings = await stages.findCauses({ ...request, map, subjects });
    return withFindings(graded, findings);
  } catch {
    return graded.result;
  }
}
