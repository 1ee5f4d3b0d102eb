// A trial runs a student's tests on one piece of code, and then on wrong versions of it. This is its data.
import type { CompiledHandIn, Module } from "../compile/translation";
import type { HandIn } from "../intake/hand-in";
import type { SourceFile, StudentTest } from "../result";
import type { TestCode } from "../test-runner/suite";
import type { Change } from "./wrong-versions";

/**
 * What the tests are first run on. The right code is "given" if students have it, and else "secret".
 * Where it is absent there is the student's "own" code, or only the starter's "stub", on which no test can pass.
 */
export type Subject = "given" | "secret" | "own" | "stub";

export interface TrialRequest {
  handIn: HandIn;
  subject: Subject;
  /** The subject's files. */
  tested: SourceFile[];
  wrong: Change[][];
  seed: number;
}

/** Ready to run. Its translation is the subject's. */
export interface Trial extends CompiledHandIn, Pick<TrialRequest, "subject" | "seed"> {
  /** The student's tests, and their helpers. */
  code: TestCode;
  /** What `fs` shows. It is the same for every version. */
  files: SourceFile[];
  /** The subject's own modules. */
  tested: string[];
  /** For each wrong version, the modules in which it differs. */
  wrong: Module[][];
}

/** How a wrong version was found out: a test failed, a test had to be stopped, or the tests could not be declared. */
export type Catch = "failure" | "halt" | "loading";

export interface TrialOutcome {
  tests: StudentTest[];
  /** For each wrong version. It is null if that one went unseen. */
  catches: (Catch | null)[];
}
