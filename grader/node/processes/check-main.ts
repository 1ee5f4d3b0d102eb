// The process that runs the checks: jest, the sandbox and the canvas.
import "../host";
import { runChecks } from "../../checks/run-checks";
import type { CheckProgress } from "../../checks/run-checks";
import type { CheckRequest } from "../../checks/verdict";
import { host } from "../../host";
import { sharedInterpreter } from "../../sandbox/interpreter";
import type { Launch } from "./launcher";
import { serve } from "./serve";

// Jest takes a stack trace for every assertion, and no report shows one.
Error.stackTraceLimit = 0;

export const launch: Launch = (keepCompiledCode) => {
  serve<CheckRequest, CheckProgress>(async (request, report) => {
    const { renderer } = await runChecks(request, report);
    keepCompiledCode("checks");
    return renderer;
  });
  // These load while the other process translates. A failure meets whoever asks first.
  sharedInterpreter()
    .then(() => host().renderer())
    .catch(() => undefined);
};
