// The process that runs the checks: jest, the sandbox and the canvas.
import "../host";
import { runChecks } from "../../checks/run-checks";
import type { CheckProgress } from "../../checks/run-checks";
import type { CheckRequest } from "../../checks/verdict";
import { host } from "../../host";
import { sharedInterpreter } from "../../sandbox/interpreter";
import { listTests } from "../../tests/list-tests";
import type { ListRequest } from "../../tests/list-tests";
import type { Launch } from "./launcher";
import { serve } from "./serve";

// Jest takes a stack trace for every assertion, and no report shows one.
Error.stackTraceLimit = 0;

export const launch: Launch = (keepCompiledCode) => {
  serve<CheckRequest | ListRequest, CheckProgress>(async (request, report) => {
    if ("code" in request) return listTests(request);
    const { renderer } = await runChecks(request, report);
    keepCompiledCode("checks");
    return renderer;
  });
  // These load while the other process translates. A failure meets whoever asks first.
  sharedInterpreter()
    .then(() => host().renderer())
    .catch(() => undefined);
};
