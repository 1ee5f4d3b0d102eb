// The process that runs the checks: jest, the sandbox and the canvas.
import "../host";
import type { CheckProgress } from "../../checks/run-checks";
import type { ChecksQuestion } from "../../processes/check-process";
import { answerChecks } from "../../processes/check-server";
import { serve } from "./serve";

// Jest takes a stack trace for every assertion, and no report shows one.
Error.stackTraceLimit = 0;

export function launch(keepCompiledCode: () => void): void {
  serve<ChecksQuestion, CheckProgress>(async (request, report) => {
    const reply = await answerChecks(request, report);
    if ("seed" in request) keepCompiledCode();
    return reply;
  });
}
