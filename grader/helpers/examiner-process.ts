// The helper that runs the checks: jest, the sandbox and the canvas.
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
  await (await jest)(request, report);
  return renderer;
});
