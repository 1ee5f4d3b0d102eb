// The way of a hand-in: intake, compile, then checks beside style, then score.
import { InputError, messageOf } from "../base/errors";
import { assertStep, isHiddenSpec, specFiles } from "../course/assignment";
import { assertRubricCovers, loadRubric } from "../course/rubric";
import { assertNotMisread } from "../compile/misreading";
import { Analyst } from "./processes/compiler-process";
import { Examiner } from "./processes/check-process";
import { readHandIn } from "../intake/intake";
import type { HandIn } from "../intake/hand-in";
import { ungraded } from "../result";
import type { Result } from "../result";
import { score } from "../score/score";

export const DEFAULT_SEED = 1;

export interface GradeOptions {
  assignment?: string;
  /** Runs one step's checks, with no style and no deduction. */
  step?: string;
  seed?: number;
  /** A file to use instead of the assignment's rubric.json. */
  rubric?: string;
  /** Work in progress: no deduction. */
  inProgress?: boolean;
  visibleOnly?: boolean;
  /** Adds pictures and the student's files to the result. */
  illustrated?: boolean;
}

/** Grades hand-ins one after another. Its helper processes stay warm between them, until `close`. */
export class Grader {
  private readonly analyst = new Analyst();
  private readonly examiner: Examiner;
  private queue: Promise<unknown> = Promise.resolve();

  /** @param environment settings for the process that runs the checks, such as BULLSEYE_RENDERER */
  public constructor(environment?: NodeJS.ProcessEnv) {
    this.examiner = new Examiner(environment);
  }

  /**
   * Grades a folder or an archive.
   * @throws InputError for a bad option or rubric, which is never the hand-in's fault
   */
  public async grade(location: string, options: GradeOptions = {}): Promise<Result> {
    let handIn: HandIn;
    this.start();
    try {
      handIn = await readHandIn(location, options.assignment);
    } catch (error) {
      return ungraded(
        error instanceof InputError ? "unreadable" : "error",
        messageOf(error),
        options.assignment,
      );
    }
    return this.gradeHandIn(handIn, options);
  }

  public gradeHandIn(handIn: HandIn, options: GradeOptions = {}): Promise<Result> {
    const result = this.queue.then(() => this.run(handIn, options));
    this.queue = result.catch(() => undefined);
    return result;
  }

  public close(): void {
    this.analyst.stop();
    this.examiner.stop();
  }

  /** Both helpers load side by side, while the hand-in is being read. */
  private start(): void {
    this.analyst.start();
    this.examiner.start();
  }

  private async run(handIn: HandIn, options: GradeOptions): Promise<Result> {
    this.start();
    const { assignment } = handIn;
    const { step, seed = DEFAULT_SEED, illustrated = false } = options;
    if (step !== undefined) assertStep(assignment, step);
    const rubric = loadRubric(assignment, options.rubric);
    const withHidden = !options.visibleOnly && specFiles(assignment).some(isHiddenSpec);
    const terms = {
      rubric,
      seed,
      step,
      withHidden,
      illustrated,
      withDeduction: step === undefined && !options.inProgress,
    };
    let isRubricInQuestion = false;
    try {
      const translation = await this.analyst.translate(handIn);
      const [review, exam] = await bothSettled(
        this.analyst.review(handIn, step === undefined && rubric.style.points > 0),
        this.examiner.examine({ assignment, translation, seed, step, withHidden, illustrated }),
      );
      assertNotMisread(handIn, review.errors);
      isRubricInQuestion = true;
      assertRubricCovers(rubric, exam.checks, withHidden);
      return score(
        { handIn, translation, compileErrors: review.errors, lint: review.lint, exam },
        terms,
      );
    } catch (error) {
      if (error instanceof InputError && isRubricInQuestion) throw error;
      return ungraded(
        error instanceof InputError ? "unreadable" : "error",
        messageOf(error),
        assignment.name,
      );
    }
  }
}

/** Like Promise.all, but leaves neither helper at work when the other fails. */
async function bothSettled<First, Second>(
  first: Promise<First>,
  second: Promise<Second>,
): Promise<[First, Second]> {
  await Promise.allSettled([first, second]);
  return [await first, await second];
}
