// The course's kernel: tslab's parts, put together with our changes.
import "../../../grader/node/host";
import { localLink } from "../../../grader/canvas/picture";
import { canvasGlobals } from "../../../grader/canvas/recorder/recorder";
import { startWatchdog } from "../../../grader/node/processor-time";
import { helpersFinished, isHelperPromise } from "../notebook/pending";
import { CellOutput } from "./cell-output";
import { diagnosticText, errorText, notYetText } from "./errors";
import { cellBegins, interruptibleByMessage } from "./interruption";
import { teachNodeTypeScript } from "./node-loader";
import { StudentFiles } from "./student-files";
import { createConverter, createExecutor, JupyterHandlerImpl, ZmqServer } from "./tslab";
import type { Converter, Display, Executor, Write } from "./tslab";

const MAX_DIAGNOSTICS = 5;

function courseExecutor(): Executor {
  const converter = createConverter();
  let metStub = false;
  const node: Converter = {
    ...converter,
    convert(declarations, cell): ReturnType<Converter["convert"]> {
      const converted = converter.convert(declarations, cell);
      files.noteFiles();
      for (const text of new Set(
        converted.diagnostics
          .slice(0, MAX_DIAGNOSTICS)
          .map((diagnostic) => diagnosticText(diagnostic, cell)),
      ))
        console.error(text);
      cellBegins();
      return converted;
    },
  };
  const executor = createExecutor(
    process.cwd(),
    { node },
    {
      log: (value: unknown) => void (isHelperPromise(value) || console.log(value)),
      error(error: unknown, ...diagnostic: unknown[]): void {
        const notYet = notYetText(error);
        metStub = notYet !== undefined;
        if (notYet) console.log(notYet);
        else if (diagnostic.length === 0) console.error(errorText(error));
      },
    },
  );
  const files = new StudentFiles(executor.locals);
  return {
    ...executor,
    async execute(cell): Promise<boolean> {
      metStub = false;
      files.refresh();
      const succeeded = await executor.execute(cell);
      files.noteFiles();
      if (succeeded) files.noteImports(cell);
      await helpersFinished();
      return succeeded || metStub;
    },
  };
}

class CourseHandler extends JupyterHandlerImpl {
  public override async handleExecuteImpl(
    request: object,
    write: Write,
    display: Display,
  ): Promise<unknown> {
    const output = new CellOutput(write);
    try {
      return await super.handleExecuteImpl(request, output.write, (data, isUpdate) => {
        output.flush();
        display(data, isUpdate);
      });
    } finally {
      output.flush();
    }
  }

  /** The grader's processes would keep a closed kernel alive. */
  public override close(): void {
    setTimeout(() => process.exit(), 100);
  }
}

// Ends the kernel if JupyterLab is killed, even while a cell loops.
startWatchdog();
teachNodeTypeScript();
Object.assign(globalThis, canvasGlobals(localLink));
const [givenFile, interruptMode] = process.argv.slice(2);
const plain = { executor: courseExecutor(), connectionFile: givenFile };
const { executor, connectionFile } =
  interruptMode === "message" ? interruptibleByMessage(plain.executor, givenFile) : plain;
process.on("SIGINT", () => executor.interrupt());
process.on("uncaughtException", (error) => console.error(errorText(error)));
void new ZmqServer(new CourseHandler(executor, false), connectionFile).init();
