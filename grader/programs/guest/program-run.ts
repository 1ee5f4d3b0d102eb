// Runs inside the sandbox: one program, from its first line until it has nothing left to do.
import type { Require, RunningModule } from "../../modules/loader";
import { HandInModules } from "../../sandbox/guest/hand-in-modules";
import type { Outside } from "../../sandbox/guest/protocol";
import type { EventLoop } from "../../test-runner/guest/event-loop";
import type { RunState, TestRequest } from "../../test-runner/protocol";
import { PROGRAM_ENTRY } from "../offered";
import type { ProgramStart, RunningProgram, StartProgram } from "../protocol";

export class ProgramRun extends HandInModules {
  private readonly program: RunningProgram;
  private main: RunningModule | undefined;
  /** On the loop's clock. */
  private lastTyped = 0;

  public constructor(
    outside: Outside,
    private readonly start: ProgramStart,
    private readonly loop: EventLoop,
  ) {
    super(outside, { ...start, files: {}, given: [], methods: [] });
    const entry = this.loader.load(PROGRAM_ENTRY) as { start: StartProgram };
    this.program = entry.start(start, outside.answer);
  }

  /** The outside knows by itself when the run is over. */
  public answer(op: TestRequest["op"]): RunState {
    if (op === "program") this.begin();
    if (op === "timer") this.next();
    return "running";
  }

  private begin(): void {
    const { awaited, main } = this.start;
    const { loader, program } = this;
    this.loadLibrary();
    program.turn(() =>
      awaited.length === 0
        ? void loader.load(main)
        : loader.loadAwaited(awaited).then(() => void loader.load(main)),
    );
  }

  /** Goes on once every promise has had its turn: with a timer, or with input, or to the end. */
  private next(): void {
    const { loop, program } = this;
    const [patience, due] = [program.patience(), loop.nextDue];
    if (due !== undefined && (patience === undefined || due <= this.lastTyped + patience))
      program.turn(() =>
        loop.fireNext((error) => {
          throw error;
        }),
      );
    else if (patience === undefined) program.end();
    else {
      this.lastTyped = loop.elapsed;
      program.turn(() => program.type());
    }
  }

  public override run(name: string, module: RunningModule, require: Require): void {
    if (name === this.start.main) this.main = module;
    // For dropped-promises.ts.
    Object.defineProperty(module, "onDropped", { value: this.program?.dropped });
    super.run(name, module, require);
  }

  protected override mainModule(): RunningModule | undefined {
    return this.main;
  }
}
