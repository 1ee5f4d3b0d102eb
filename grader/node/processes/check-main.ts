// The process that runs the checks: jest, the sandbox and the canvas.
import "../host";
import type { CheckProgress } from "../../checks/run-checks";
import type { ChecksQuestion } from "../../processes/check-process";
import { answerChecks } from "../../processes/check-server";
import type { Launch } from "./launcher";
import { serve } from "./serve";

// Jest takes a stack trace for every assertion, and no report shows one.
Error.stackTraceLimit = 0;

export const launch: Launch = (keepCompiledCode) => {
  serve<ChecksQuestion, CheckProgress>(async (request, report) => {
    const reply = await answerChecks(request, report);
    if ("seed" in request) keepCompiledCode("checks");
    return reply;
  });
};
