// A person's talk with their program. The sandbox cannot wait for a key, but it always does the same with the same input.
// So after each line the program is run again from its start, with all that has been typed so far.
import { stopsAtCompiling } from "../../../../../grader";
import type { Feedback, HandIn, Tried } from "../../../../../grader";
import type { Grading } from "../../grading/grading";
import { saveFiles } from "../../saving/documents";

const MOST_OUTPUT = 100_000;

export type Turn = Partial<Tried>;

export class Conversation {
  private readonly seed = String(Math.random());
  private input = "";
  /** The files as they were at the start, since an edit would change what has been shown already. */
  private handIn: HandIn | undefined;

  public constructor(
    private readonly grading: Grading,
    private readonly assignment: string,
    private readonly args: string[],
  ) {}

  public async start(): Promise<Turn> {
    await saveFiles();
    this.handIn = await this.grading.handIn(this.assignment);
    const compileErrors = await this.grading.grader.typeCheck(this.handIn);
    if (!stopsAtCompiling({ compileErrors, compileErrorsAreFree: true })) return this.run(true);
    const [{ message, file, line }] = compileErrors;
    const fault: Feedback = { problem: "It does not compile.", hint: message, file, line };
    return { fault };
  }

  public type(line: string): Promise<Turn> {
    this.input += `${line}\n`;
    return this.run(true);
  }

  public endInput(): Promise<Turn> {
    return this.run(false);
  }

  private run(isOpen: boolean): Promise<Tried> {
    const { args, input, seed } = this;
    const handIn = this.handIn as HandIn;
    const way = handIn.assignment.input ?? "typed";
    const launch = { args, input, seed, way, isOpen, mostOutput: MOST_OUTPUT };
    return this.grading.grader.runProgram(handIn, launch);
  }
}
