// The worker that runs one notebook's cells. It is ended when a cell does not stop by itself.
import { expose, proxy } from "comlink";
import { format } from "node-inspect-extracted";
import { addFiles, BROWSER_PLACES, loadFonts, useBrowserHost } from "../../../../grader/browser";
import type { Pack } from "../../../../grader/browser";
import { canvasGlobals, localLink } from "../../../../grader/canvas";
import { gamesWith, host, loadCourse } from "../../../../grader";
import type { Course } from "../../../../grader";
import type { GameShell } from "../../../game-host/game-shell";
import { shellIn } from "../../extension/games/game-shells";
import { CellOutput } from "../../cells/cell-output";
import { errorText, Stopped } from "../../cells/errors";
import { allHelpers } from "../../lesson-helpers/all-helpers";
import { setNotebookHost } from "../../lesson-helpers/host";
import type { DisplayData, NotebookHost } from "../../lesson-helpers/host";
import { CellRunner } from "../../cells/cell-runner";
import type { Outcome, RunnableCell } from "../../cells/compiled-cell";

/** What only the page can do. */
export type PageServices = Pick<NotebookHost, "stepsOf" | "grade" | "submit" | "compile"> & {
  gamesPack(): Promise<Pack>;
};

export type Output = { stream: string; text: string } | { display: DisplayData; isUpdate: boolean };

declare function importScripts(url: string): void;

const PRINTING = ["log", "info", "debug", "dir", "table", "trace", "count", "group"];

const send = (output: Output): void => postMessage({ output });
const newOutput = (): CellOutput => new CellOutput((stream, text) => send({ stream, text }));
let output = newOutput();
let isStopped = false;
let runner: CellRunner;

function captureConsole(): void {
  const to =
    (stream: string) =>
    (...values: unknown[]): void =>
      output.write(stream, `${format(...values)}\n`);
  const [print, error] = [to("stdout"), to("stderr")];
  // A loop that waits, as with `await`, outlives its cell. After a press of ■, it ends where it next prints.
  const log = (...values: unknown[]): void => {
    if (isStopped) throw new Stopped();
    print(...values);
  };
  // The browser's own console would keep all that a loop sends it.
  for (const name of PRINTING) Object.assign(console, { [name]: log });
  const assert = (isTrue: unknown, ...values: unknown[]): unknown =>
    isTrue || error("Assertion failed", ...values);
  Object.assign(console, { error, warn: error, assert });
  host().onUncaught((thrown) => thrown instanceof Stopped || error(errorText(thrown)));
}

async function shellOf(
  course: Course,
  name: string,
  page: PageServices,
): Promise<GameShell | undefined> {
  if (!gamesWith(course, "shell.ts").has(name)) return undefined;
  addFiles(await page.gamesPack());
  return shellIn(course, name);
}

/** Every browser names such a script in a stack trace, which is not so for `eval`. */
function evaluate(expression: string): { script: string; value: unknown } {
  const source = new Blob([`self.evaluated = ${expression}`], { type: "text/javascript" });
  const script = URL.createObjectURL(source);
  try {
    importScripts(script);
  } finally {
    URL.revokeObjectURL(script);
  }
  return { script, value: Reflect.get(self, "evaluated") };
}

/** The button ends this whole worker. */
function callStoppably<Value>(call: () => Value): Promise<Value> {
  return Promise.resolve().then(call);
}

export const cellWorker = {
  async start(packs: Pack[], page: PageServices): Promise<void> {
    useBrowserHost();
    packs.forEach(addFiles);
    await loadFonts();
    const course = loadCourse(BROWSER_PLACES.course);
    setNotebookHost({
      course,
      callStoppably,
      stepsOf: page.stepsOf,
      grade: (name, options, onVerdict) => page.grade(name, options, onVerdict && proxy(onVerdict)),
      submit: page.submit,
      compile: page.compile,
      shellOf: (name) => shellOf(course, name, page),
      display(display, isUpdate): void {
        if (output.admits(display, isUpdate)) send({ display, isUpdate });
      },
    });
    const helpers = allHelpers(course);
    runner = new CellRunner({ evaluate, callStoppably, format, helpers: (): object => helpers });
    Object.assign(globalThis, canvasGlobals(localLink));
    captureConsole();
  },

  async run(cell: RunnableCell, label: string): Promise<Outcome> {
    [output, isStopped] = [newOutput(), false];
    const outcome = await runner.run(cell, label);
    output.finish();
    return outcome;
  },

  interrupt(): void {
    isStopped = true;
    runner.interrupt();
  },
};

expose(cellWorker);
