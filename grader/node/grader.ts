import { testFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import type { Course } from "../course/course";
import { grade, ungradedFor } from "../grade";
import type { GradeOptions, Stages } from "../grade";
import type { HandIn } from "../intake/hand-in";
import type { CompileError, Result } from "../result";
import { loadTests } from "../tests/load-tests";
import type { TestSuite } from "../tests/suite";
import { readHandIn } from "./intake/read-hand-in";
import { CheckProcess } from "../processes/check-process";
import { CompilerProcess } from "../processes/compiler-process";

/** Grades hand-ins one after another. Its two processes stay warm between them, until `close`. */
export class Grader {
  private readonly compiler = new CompilerProcess();
  private readonly checker: CheckProcess;
  private queue: Promise<unknown> = Promise.resolve();

  private readonly stages: Stages = {
    translate: (handIn) => this.compiler.ask("translate", handIn),
    typeCheck: (handIn) => this.compiler.ask("typeCheck", handIn),
    lint: (handIn) => this.compiler.ask("lint", handIn),
    translateTests: (starter) => this.compiler.ask("translateTests", starter),
    listTests: (request) => this.checker.list(request),
    runChecks: (request) => this.checker.run(request),
  };

  /** @param environment settings for the process that runs the checks, such as BULLSEYE_RENDERER */
  public constructor(environment?: NodeJS.ProcessEnv) {
    this.checker = new CheckProcess(environment);
  }

  /**
   * Grades a folder or an archive.
   * @throws InputError for a bad option or rubric, which is never the hand-in's fault
   */
  public async grade(
    course: Course,
    location: string,
    options: GradeOptions = {},
  ): Promise<Result> {
    let handIn: HandIn;
    this.start();
    try {
      handIn = await readHandIn(course, location, options.assignment);
    } catch (error) {
      return ungradedFor(error, options.assignment);
    }
    return this.gradeHandIn(handIn, options);
  }

  public gradeHandIn(handIn: HandIn, options: GradeOptions = {}): Promise<Result> {
    return this.inTurn(() => grade(handIn, options, this.stages));
  }

  public typeCheck(handIn: HandIn): Promise<CompileError[]> {
    return this.inTurn(async () => this.stages.typeCheck(handIn));
  }

  /** An assignment's ordinary tests, and with them all its steps. */
  public async testsOf(assignment: Assignment): Promise<TestSuite | undefined> {
    if (testFiles(assignment).length === 0) return undefined;
    return this.inTurn(() => loadTests(assignment, true, this.stages));
  }

  public close(): void {
    this.compiler.stop();
    this.checker.stop();
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(() => {
      this.start();
      return work();
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Both processes load side by side, while the hand-in is being read. */
  private start(): void {
    this.compiler.start();
    this.checker.start();
  }
}
