// The helper that runs the checks: jest, the sandbox and the canvas.
// The cache comes first, since it serves only what is loaded after it.
import { keepCompiledCode } from "./code-cache";
import { rendererName } from "../../kit/canvas/renderer";
import type { ExamRequest } from "../checks/outcome";
import type { ExamProgress } from "../checks/jest/runner";
import { startJest } from "../checks/jest/start";
import { serve } from "./helper";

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
