import type { Assignment, Graded, SourceFile } from "../../../grader";

export interface Verification {
  title: string;
  /** Which of the solution and the starter were graded. */
  graded: string[];
  lessons: number;
  right: number;
  wrong: number;
  /** Answers for other values of the parameters. */
  otherYears: number;
  seeds: number;
  mutants: {
    all: number;
    failChecks: number;
    failCompiler: number;
    survivors: { mutant: string; reason?: string }[];
  };
  /** Each way in which the checks fall short. There are none if they are sound. */
  flaws: string[];
  /** What the instructor should know, though it may be as they want it. */
  notes: string[];
}

/** An answer whose worth is known. */
export interface Case {
  name: string;
  files: SourceFile[];
  seed?: number;
  flawsIn(result: Graded): string[];
}

/** What is known of one assignment before any answer is graded, and the answers to grade. */
export interface Plan {
  verification: Verification;
  assignment?: Assignment;
  /** Whether even its settings cannot be read. */
  isUnreadable?: boolean;
  cases: Case[];
}

export function emptyVerification(title: string): Verification {
  const mutants = { all: 0, failChecks: 0, failCompiler: 0, survivors: [] };
  const counts = { lessons: 0, right: 0, wrong: 0, otherYears: 0, seeds: 0 };
  return { title, graded: [], ...counts, mutants, flaws: [], notes: [] };
}
