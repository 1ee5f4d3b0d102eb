// The far side of a CheckProcess.
import { runChecks } from "../checks/run-checks";
import type { Report } from "../checks/run-checks";
import { host } from "../host";
import { tryProgram } from "../programs/try-program";
import { sharedInterpreter } from "../sandbox/interpreter";
import { listTests } from "../test-runner/list-tests";
import type { ChecksQuestion } from "./check-process";

export async function answerChecks(request: ChecksQuestion, report: Report): Promise<unknown> {
  if ("failures" in request)
    return (await import("../trace/trace-failures")).traceFailures(request);
  if ("guest" in request) {
    await sharedInterpreter(request.guest, request.memoryBytes);
    return request.guest === "guest" ? void host().renderer() : undefined;
  }
  if ("subject" in request) return (await import("../student-tests/run-trial")).runTrial(request);
  if ("launch" in request) return tryProgram(request);
  if ("subjects" in request)
    return (await import("../explain/running/find-causes")).findCauses(request);
  return "code" in request ? listTests(request) : (await runChecks(request, report)).renderer;
}
