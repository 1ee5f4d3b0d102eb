// The worker that reads code without running it, for the grader, the editor and the browser's kernel.
import { analysis } from "../../../grader/analysis";
import { serve } from "../../../grader/browser/workers/serve";
import { editing } from "../../../grader/editing";
import type { CompilerRequest } from "../../../grader/processes/compiler-process";
import { cellQuestions } from "../site/kernel/cell-compiler";

export const questions = { ...analysis, ...editing, ...cellQuestions };

serve(({ stage, input }: CompilerRequest) => questions[stage as keyof typeof questions](input));
