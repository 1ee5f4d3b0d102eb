// The far side of a CheckProcess.
import { runChecks } from "../checks/run-checks";
import type { Report } from "../checks/run-checks";
import { sharedInterpreter } from "../sandbox/interpreter";
import { listTests } from "../test-runner/list-tests";
import type { ChecksQuestion } from "./check-process";

export async function answerChecks(request: ChecksQuestion, report: Report): Promise<unknown> {
  if ("testsMemory" in request)
    return void (await sharedInterpreter("test-guest", request.testsMemory));
  return "code" in request ? listTests(request) : (await runChecks(request, report)).renderer;
}
