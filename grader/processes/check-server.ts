// The far side of a CheckProcess.
import { runChecks } from "../checks/run-checks";
import type { Report } from "../checks/run-checks";
import type { CheckRequest } from "../checks/verdict";
import { listTests } from "../test-runner/list-tests";
import type { ListRequest } from "../test-runner/list-tests";

export async function answerChecks(
  request: CheckRequest | ListRequest,
  report: Report,
): Promise<unknown> {
  return "code" in request ? listTests(request) : (await runChecks(request, report)).renderer;
}
