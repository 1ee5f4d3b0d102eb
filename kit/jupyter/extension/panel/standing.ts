// Works out how far a student is in one assignment, and what kind of task is next.
import {
  loadRubric,
  missingParts,
  missingPartText,
  nextCheck,
  placeText,
  stopsAtCompiling,
  textsOf,
} from "../../../../grader";
import type { Graded, HandIn, StepResult, WarmGrader } from "../../../../grader";
import { lostText } from "../../../workspace/lost-files";
import type { LostFile } from "../../../workspace/lost-files";

export type Task = { text: string } & (
  | { kind: "trouble" | "renamed" | "attachment" | "style" | "hand-in" }
  | { kind: "deleted"; path: string }
  | { kind: "broken" | "document"; file: string; line?: number }
  | { kind: "step"; lesson?: string }
);

export interface Standing {
  steps: Pick<StepResult, "id" | "title" | "lesson" | "state">[];
  style?: StepResult["state"];
  task?: Task;
  /** Whether the steps could not be checked, and are as they last were. */
  isBlocked?: boolean;
  /** Of the files and the course that this was worked out from. */
  digest?: string;
}

function styleState({ style }: Graded): Standing["style"] {
  if (style.maxScore === 0) return undefined;
  if (style.findings.length > 0) return "in-progress";
  return style.share === 1 ? "done" : "not-started";
}

function taskAfter(result: Graded, handIn: HandIn, names: string[]): Task {
  const text = result.next;
  const check = nextCheck(result.checks);
  const step = check ? result.steps.find(({ id }) => id === check.step) : result.steps.at(-1);
  if (check || result.crash) return { kind: "step", text, lesson: step?.lesson };
  const [part] = missingParts(handIn, names);
  if (!part) return { kind: result.style.findings.length > 0 ? "style" : "hand-in", text };
  const missing = missingPartText(part, handIn.assignment);
  return part.kind === "document"
    ? { kind: "document", text: missing, file: part.name }
    : { kind: "attachment", text: missing };
}

export function blocked({ steps, style }: Standing, task: Task): Standing {
  return { steps, style, task, isBlocked: true };
}

export function taskFor(lost: LostFile): Task {
  const text = lostText(lost);
  return lost.holder ? { kind: "renamed", text } : { kind: "deleted", text, path: lost.wanted };
}

/**
 * @param names those of all the files in the assignment's folder
 * @param onVerdict hears how the steps stand, before the line of the next task is known. Without it, no line is looked for.
 */
export async function standingOf(
  grader: WarmGrader,
  handIn: HandIn,
  names: string[],
  before: Standing,
  onVerdict?: (standing: Standing) => void,
): Promise<Standing> {
  const [renaming] = textsOf(handIn.notes, "renamed");
  if (renaming) return blocked(before, { kind: "trouble", text: renaming });
  const compileErrors = await grader.typeCheck(handIn);
  const isFree = loadRubric(handIn.assignment).deductions["does-not-compile"] === 0;
  if (stopsAtCompiling({ compileErrors, compileErrorsAreFree: isFree || undefined })) {
    const [error] = compileErrors;
    const text = `Fix the compiler error at ${placeText(error)}.`;
    return blocked(before, { kind: "broken", text, file: error.file, line: error.line });
  }
  const standingIn = (result: Graded): Standing => ({
    steps: result.steps,
    style: styleState(result),
    task: taskAfter(result, handIn, names),
  });
  const options = { inProgress: true, visibleOnly: true, explained: onVerdict !== undefined };
  const result = await grader.gradeHandIn(handIn, options, (verdict) =>
    onVerdict?.(standingIn(verdict)),
  );
  if (result.status !== "graded")
    throw new Error(`Your files could not be checked. ${result.message}`);
  return standingIn(result);
}
