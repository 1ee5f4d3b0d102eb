// What goes to the checks stage and what comes back, as plain data.
import type { Recording } from "../canvas/recording";
import type { RendererName } from "../canvas/surface";
import type { CompiledHandIn } from "../compile/translation";
import type { Declaration, Feedback, Picture, SourceFile } from "../result";
import type { Fault } from "../sandbox/fault";
import type { TestSuite } from "../test-runner/suite";

/** The id of the unscored check that decides whether a hand-in runs. */
export const MAIN_SCENARIO = "main scenario";

export interface CheckRequest extends CompiledHandIn {
  seed: number;
  step?: string;
  withHidden: boolean;
  illustrated: boolean;
  /** The ordinary jest tests, if there are any. */
  tests?: TestSuite;
  /** The hand-in's files, which those can read. */
  files?: SourceFile[];
  /** Runs the main scenario alone, for its drawing. */
  onlyDraws?: boolean;
  /** The only checks to run, where they are run again. */
  only?: string[];
  /** Checks that were settled before this process started. */
  settled?: string[];
}

export interface CheckInfo {
  id: string;
  step: string;
  title: string;
  hidden: boolean;
  /** Whether it is an ordinary jest test. */
  isTest?: boolean;
  declared?: Declaration;
}

/** What the code needed. It is noted only while the solution is measured. */
export interface Usage {
  /** Of a test, or of a check's costliest call. */
  fuel: number;
  /** Of all of a check's calls. */
  wholeFuel?: number;
  memoryBytes: number;
}

export interface CheckVerdict {
  id: string;
  passed: boolean;
  /** Of its points, where it has not passed and earns some all the same. */
  share?: number;
  /** There is a fault where the code gave no answer, and feedback where it gave a wrong one. */
  fault?: Fault;
  feedback?: Feedback;
  isConsequence?: boolean;
  /** For a long game that failed: the other steps whose rules it relies on. */
  restsOn?: string[];
  usage?: Usage;
  /** The modules that a spec's check ran. No other can hold the line at fault, or take a step. */
  loaded?: string[];
  log?: string[];
  pictures?: Picture[];
  /** The id of the recording that a failure shows. */
  canvas?: number;
  /** Only where the request was for that. */
  drawing?: Recording;
}

/** Whether any of these may have run a module. */
export function mayHaveRun(name: string, checks: Pick<CheckVerdict, "loaded">[]): boolean {
  return checks.some(({ loaded }) => loaded?.includes(name) ?? true);
}

export interface CheckRecord {
  checks: CheckInfo[];
  verdicts: CheckVerdict[];
  renderer: RendererName | null;
}
