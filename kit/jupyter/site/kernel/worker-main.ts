// The worker that runs one notebook's cells. It is ended when a cell does not stop by itself.
import { expose } from "comlink";
import { format } from "node-inspect-extracted";
import { addFiles, BROWSER_PLACES, loadFonts, useBrowserHost } from "../../../../grader/browser";
import type { Pack } from "../../../../grader/browser";
import { canvasGlobals, localLink } from "../../../../grader/canvas";
import { gamesWith, host, loadCourse } from "../../../../grader";
import type { Course } from "../../../../grader";
import type { GameShell } from "../../../game-host/game-shell";
import { shellIn } from "../../extension/games/game-shells";
import { CellOutput } from "../../cells/cell-output";
import { errorText, notYetText, Stopped } from "../../cells/errors";
import { allHelpers } from "../../lesson-helpers/all-helpers";
import { setNotebookHost } from "../../lesson-helpers/host";
import type { DisplayData, NotebookHost } from "../../lesson-helpers/host";
import { helpersFinished, isHelperPromise, stopHelpers } from "../../lesson-helpers/pending";
import { CellModules, evaluate } from "./cell-modules";
import { CELL } from "./protocol";
import type { RunnableCell } from "./protocol";

/** What only the page can do. */
export type PageServices = Pick<NotebookHost, "stepsOf" | "grade" | "submit" | "compile"> & {
  gamesPack(): Promise<Pack>;
};

export type Output = { stream: string; text: string } | { display: DisplayData; isUpdate: boolean };

export interface Outcome {
  succeeded: boolean;
  value?: string;
  trouble?: string;
}

type CellScript = (scope: object, cell: { value?: unknown; names: object }) => Promise<void>;

const PRINTING = ["log", "info", "debug", "dir", "table", "trace", "count", "group"];

/** The names that cells have made and imported. */
const scope = Object.create(null) as object;
const send = (output: Output): void => postMessage({ output });
const newOutput = (): CellOutput => new CellOutput((stream, text) => send({ stream, text }));
let output = newOutput();
let isStopped = false;
let modules: CellModules;
let stop: (error: Stopped) => void = () => undefined;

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

async function execute({ text, code, imports }: RunnableCell, label: string): Promise<unknown> {
  for (const [name, { module, exported }] of Object.entries(imports)) {
    const get = (): unknown =>
      exported === undefined ? modules.require(module) : modules.require(module)[exported];
    Object.defineProperty(scope, name, { get, configurable: true });
  }
  const script = `function (scope, ${CELL}) { with (scope) return (async function () { "use strict"; ${code}\n})(); }`;
  const cell: Parameters<CellScript>[1] = { names: {} };
  await evaluate<CellScript>(script, { file: label, text })(scope, cell);
  Object.defineProperties(scope, Object.getOwnPropertyDescriptors(cell.names));
  return cell.value;
}

function outcomeOf(error: unknown): Outcome {
  const notYet = notYetText(error);
  if (notYet) console.log(notYet);
  return { succeeded: false, trouble: notYet ? undefined : errorText(error) };
}

export const cellWorker = {
  async start(packs: Pack[], page: PageServices): Promise<void> {
    useBrowserHost();
    packs.forEach(addFiles);
    await loadFonts();
    const course = loadCourse(BROWSER_PLACES.course);
    setNotebookHost({
      course,
      // The button ends this whole worker.
      callStoppably: (call) => Promise.resolve().then(call),
      stepsOf: page.stepsOf,
      grade: page.grade,
      submit: page.submit,
      compile: page.compile,
      shellOf: (name) => shellOf(course, name, page),
      display(display, isUpdate): void {
        if (output.admits(display, isUpdate)) send({ display, isUpdate });
      },
    });
    modules = new CellModules(allHelpers(course));
    Object.assign(globalThis, canvasGlobals(localLink));
    captureConsole();
  },

  async run(cell: RunnableCell, label: string): Promise<Outcome> {
    [output, isStopped] = [newOutput(), false];
    modules.update(cell.modules);
    const stopped = new Promise((_resolve, reject) => (stop = reject));
    const outcome = await Promise.race([stopped, execute(cell, label)]).then(
      (value): Outcome => ({
        succeeded: true,
        value:
          value === undefined || value === null || isHelperPromise(value)
            ? undefined
            : format(value),
      }),
      outcomeOf,
    );
    if (!(await helpersFinished())) outcome.trouble = new Stopped().message;
    output.finish();
    return outcome;
  },

  interrupt(): void {
    isStopped = true;
    stop(new Stopped());
    stopHelpers();
  },
};

expose(cellWorker);
