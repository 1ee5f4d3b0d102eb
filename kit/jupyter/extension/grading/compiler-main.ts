// The worker that reads code without running it, for the grader, the editor and the browser's kernel.
import { analysis, editing } from "../../../../grader/compile";
import { serve } from "../../../../grader/browser";
import type { CompilerRequest } from "../../../../grader";
import { cellQuestions } from "../../cells/cell-compiler";

export const questions = { ...analysis, ...editing, ...cellQuestions };

serve(({ stage, input }: CompilerRequest) => questions[stage as keyof typeof questions](input));
