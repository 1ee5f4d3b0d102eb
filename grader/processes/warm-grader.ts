import pLimit from "p-limit";
import type { CompiledHandIn } from "../compile/translation";
import { solvedFiles, testFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { solutionOf } from "../course/measured";
import { grade } from "../fair-grade";
import type { OnVerdict } from "../fair-grade";
import { gradeOnce } from "../grade";
import type { GradeOptions, Stages } from "../grade";
import { withGivenFiles, withStarterFiles } from "../intake/given-files";
import type { HandIn } from "../intake/hand-in";
import { measure } from "../measure";
import type { Measurement } from "../measure";
import type { Launch } from "../programs/session";
import type { Tried } from "../programs/try-program";
import type { CompileError, Result, SourceFile } from "../result";
import type { TrialOutcome, TrialRequest } from "../student-tests/trial";
import { loadTests } from "../test-runner/load-tests";
import type { Survey } from "../test-runner/obstacles";
import type { TestSuite } from "../test-runner/suite";
import type { CheckProcess } from "./check-process";
import type { CompilerProcess } from "./compiler-process";

/** Grades hand-ins one after another. Its two processes stay warm between them, until `close`. */
export class WarmGrader {
  private readonly oneAtATime = pLimit(1);

  private readonly stages: Stages = {
    translate: (handIn) => this.compiler.ask("translate", handIn),
    typeCheck: (handIn) => this.compiler.ask("typeCheck", handIn),
    findUnavailable: (handIn) => this.compiler.ask("findUnavailable", handIn),
    lint: (handIn) => this.compiler.ask("lint", handIn),
    instrument: (request) => this.compiler.ask("instrument", request),
    traceFailures: (request) => this.checker.traceFailures(request),
    translateTests: (starter) => this.compiler.ask("translateTests", starter),
    startSandbox: (guest, assignment) => this.checker.startSandbox(guest, assignment),
    listTests: (request) => this.checker.list(request),
    runChecks: (request) => this.checker.run(request),
    tryTests: async (request) =>
      this.checker.runTrial(await this.compiler.ask("translateTrial", request)),
    mapCode: (request) => this.compiler.ask("mapCode", request),
    findCauses: (request) => this.checker.findCauses(request),
  };

  public constructor(
    private readonly compiler: CompilerProcess,
    private readonly checker: CheckProcess,
  ) {}

  public gradeHandIn(
    handIn: HandIn,
    options: GradeOptions = {},
    onVerdict?: OnVerdict,
  ): Promise<Result> {
    return this.inTurn(() => grade(handIn, options, this.stages, onVerdict));
  }

  /** Without asking whether the solution would do better, for whoever is testing just that. */
  public async gradeAsItStands(handIn: HandIn, options: GradeOptions): Promise<Result> {
    return (await this.inTurn(() => gradeOnce(handIn, options, this.stages))).result;
  }

  public measure(assignment: Assignment, solution: SourceFile[]): Promise<Measurement> {
    return this.inTurn(() => measure(assignment, solution, this.stages));
  }

  public tryTests(request: TrialRequest): Promise<TrialOutcome> {
    return this.inTurn(() => this.stages.tryTests(request));
  }

  public typeCheck(handIn: HandIn): Promise<CompileError[]> {
    return this.inTurn(async () => this.stages.typeCheck(handIn));
  }

  public compile(handIn: HandIn): Promise<CompiledHandIn> {
    return this.inTurn(async () => ({
      assignment: handIn.assignment,
      translation: await this.stages.translate(handIn),
    }));
  }

  /** Runs an assignment's program once, and judges nothing. */
  public runProgram(given: HandIn, launch: Launch): Promise<Tried> {
    const handIn = withStarterFiles(withGivenFiles(given));
    return this.inTurn(async () => {
      const translation = await this.stages.translate(handIn);
      return this.checker.tryProgram({ ...handIn, translation, launch });
    });
  }

  /** An assignment's ordinary tests, and with them all its steps. */
  public async testsOf(assignment: Assignment): Promise<TestSuite | undefined> {
    if (testFiles(assignment).length === 0) return undefined;
    return this.inTurn(() => loadTests(assignment, true, this.stages));
  }

  /** What an assignment's tests and its solution import, and all of them that cannot run here. No code runs for this. */
  public survey(assignment: Assignment): Promise<Survey> {
    const files = solvedFiles(assignment, solutionOf(assignment.course, assignment.name));
    return this.inTurn(() => this.compiler.ask("survey", { assignment, files, notes: [] }));
  }

  public async stepsOf(assignment: Assignment): Promise<string[]> {
    return ((await this.testsOf(assignment)) ?? assignment).steps.map(({ id }) => id);
  }

  /** Grading once in the background makes a student's first check as quick as the later ones. */
  public warmUp(assignment: Assignment): void {
    const options = { step: assignment.steps.at(0)?.id, visibleOnly: true };
    this.gradeHandIn({ assignment, files: assignment.starter, notes: [] }, options).catch(
      () => undefined,
    );
  }

  public close(): void {
    this.compiler.stop();
    this.checker.stop();
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.oneAtATime(() => {
      this.start();
      return work();
    });
  }

  /** Both processes load side by side, while the hand-in is being read. The checks' has more to do. */
  protected start(): void {
    this.checker.start();
    this.compiler.start();
  }
}
