// The process that runs the checks: jest, the sandbox and the canvas.
import "../host";
import type { CheckProgress } from "../../checks/run-checks";
import type { CheckRequest } from "../../checks/verdict";
import { host } from "../../host";
import { answerChecks } from "../../processes/check-server";
import { sharedInterpreter } from "../../sandbox/interpreter";
import type { ListRequest } from "../../test-runner/list-tests";
import type { Launch } from "./launcher";
import { serve } from "./serve";

// Jest takes a stack trace for every assertion, and no report shows one.
Error.stackTraceLimit = 0;

export const launch: Launch = (keepCompiledCode) => {
  serve<CheckRequest | ListRequest, CheckProgress>(async (request, report) => {
    const reply = await answerChecks(request, report);
    if (!("code" in request)) keepCompiledCode("checks");
    return reply;
  });
  // These load while the other process translates. A failure meets whoever asks first.
  sharedInterpreter()
    .then(() => host().renderer())
    .catch(() => undefined);
};
