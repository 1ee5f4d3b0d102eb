// All that the lessons' helpers need of a kernel. The desktop's and the browser's each give one of these.
import type { CompiledHandIn, Course, GradeOptions, OnVerdict, Result } from "../../../grader";
import type { GameShell } from "../../game-host/game-shell";
import type { Submission } from "../../workspace/submission";

/** The content of Jupyter's message "display_data". */
export interface DisplayData {
  data: Record<string, unknown>;
  metadata: object;
  transient: { display_id?: string };
}

export interface NotebookHost {
  course: Course;
  display(content: DisplayData, isUpdate: boolean): void;
  /** Calls a student's function so that the ■ button can end it. */
  callStoppably<Value>(call: () => Value): Promise<Value>;
  /** The ids of an assignment's steps, those of its ordinary tests too. */
  stepsOf(assignment: string): Promise<string[]>;
  /** These three work on the student's saved files. */
  grade(assignment: string, options: GradeOptions, onVerdict?: OnVerdict): Promise<Result>;
  submit(assignment: string): Promise<Submission>;
  compile(assignment: string): Promise<CompiledHandIn>;
  shellOf(assignment: string): Promise<GameShell | undefined>;
}

let current: NotebookHost;

export function setNotebookHost(chosen: NotebookHost): void {
  current = chosen;
}

export function notebookHost(): NotebookHost {
  return current;
}
