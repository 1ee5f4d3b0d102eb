// The helper that reads code without running it: TypeScript, then ESLint on the same program.
// The cache comes first, since it serves only what is loaded after it.
import { keepCompiledCode } from "./launcher";
import type ts from "typescript";
import { requiredFiles } from "../../course/assignment";
import { programFor } from "../../compile/program";
import { reachableSources } from "../../compile/sources";
import type { Source } from "../../compile/sources";
import { translate } from "../../compile/translate";
import { typeCheck } from "../../compile/type-check";
import type { HandIn } from "../../intake/hand-in";
import { asTask } from "../processor-time";
import { serve } from "./worker-process";

export interface AnalysisRequest {
  task: "translate" | "type-check" | "lint";
  handIn: HandIn;
}

let latest: { key: string; sources: Source[]; program?: ts.Program } | undefined;

/** The three tasks come one after another for one hand-in, and share their work. */
function workOn(handIn: HandIn): NonNullable<typeof latest> {
  const key = JSON.stringify([handIn.assignment.name, handIn.files, handIn.tooLarge]);
  if (latest?.key !== key) latest = { key, sources: reachableSources(handIn) };
  return latest;
}

async function taskFor({ task, handIn }: AnalysisRequest): Promise<() => unknown> {
  const { assignment, files } = handIn;
  const program = (): ts.Program => (workOn(handIn).program ??= programFor(workOn(handIn).sources));
  if (task === "translate") return () => translate(assignment, workOn(handIn).sources);
  if (task === "type-check") {
    const missing = requiredFiles(assignment).filter(
      (name) => !files.some((file) => file.name === name),
    );
    return () => typeCheck(program(), workOn(handIn).sources, missing);
  }
  const lint = (await import("../../style/lint")).linterFor(assignment.name);
  return () => lint(program(), workOn(handIn).sources);
}

serve(async (request: AnalysisRequest): Promise<unknown> => {
  const value = asTask(request.task === "lint" ? "linting" : "compiling", await taskFor(request));
  if (request.task !== "translate") keepCompiledCode();
  return value;
});
