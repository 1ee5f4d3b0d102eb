// What goes to the checks stage and what comes back, as plain data.
import type { RendererName } from "../node/renderer";
import type { Feedback, Picture } from "../result";
import type { Fault } from "../sandbox/fault";
import type { Program } from "../sandbox/student-code";

/** The id of the unscored check that decides whether a hand-in runs. */
export const MAIN_SCENARIO = "main scenario";

export interface ExamRequest extends Program {
  seed: number;
  step?: string;
  withHidden: boolean;
  illustrated: boolean;
  /** Checks that were settled before this process started. */
  settled: string[];
}

export interface CheckInfo {
  id: string;
  step: string;
  title: string;
  hidden: boolean;
}

export interface CheckOutcome {
  id: string;
  passed: boolean;
  /** There is a fault where the code gave no answer, and feedback where it gave a wrong one. */
  fault?: Fault;
  feedback?: Feedback;
  isConsequence?: boolean;
  log?: string[];
  pictures?: Picture[];
}

export interface ExamRecord {
  checks: CheckInfo[];
  outcomes: CheckOutcome[];
  renderer: RendererName;
}
