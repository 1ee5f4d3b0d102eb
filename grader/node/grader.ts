import type { Course } from "../course/course";
import type { OnVerdict } from "../fair-grade";
import { ungradedFor } from "../grade";
import type { GradeOptions } from "../grade";
import type { HandIn } from "../intake/hand-in";
import { CheckProcess } from "../processes/check-process";
import { CompilerProcess } from "../processes/compiler-process";
import { WarmGrader } from "../processes/warm-grader";
import type { Result } from "../result";
import { readHandIn } from "./intake/read-hand-in";

export class Grader extends WarmGrader {
  /**
   * @param environment settings for the process that runs the checks, such as BULLSEYE_RENDERER
   * @param compiler may serve other graders too, until one of them is closed
   */
  public constructor(
    environment?: NodeJS.ProcessEnv,
    compiler: CompilerProcess = new CompilerProcess(),
  ) {
    super(compiler, new CheckProcess(environment));
  }

  /**
   * Grades a folder or an archive.
   * @throws InputError for a bad option or rubric, which is never the hand-in's fault
   */
  public async grade(
    course: Course,
    location: string,
    options: GradeOptions = {},
    onVerdict?: OnVerdict,
  ): Promise<Result> {
    let handIn: HandIn;
    this.start();
    try {
      handIn = await readHandIn(course, location, options.assignment);
    } catch (error) {
      return ungradedFor(error, options.assignment);
    }
    return this.gradeHandIn(handIn, options, onVerdict);
  }
}
