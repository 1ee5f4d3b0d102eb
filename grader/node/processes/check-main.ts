// The helper that runs the checks: jest, the sandbox and the canvas.
// The cache comes first, since it serves only what is loaded after it.
import { keepCompiledCode } from "./launcher";
import { rendererName } from "../renderer";
import type { ExamRequest } from "../../checks/verdict";
import type { ExamProgress } from "../../checks/run-checks";
import { startJest } from "../../checks/jest/start";
import { serve } from "./worker-process";

const jest = startJest();
// The failure reaches whoever asks first.
jest.catch(() => undefined);

serve<ExamRequest, ExamProgress>(async (request, report) => {
  const renderer = rendererName();
  await (
    await jest
  )(request, report);
  keepCompiledCode();
  return renderer;
});
