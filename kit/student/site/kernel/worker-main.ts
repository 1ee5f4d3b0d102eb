// The worker that runs one notebook's cells. It is ended when a cell does not stop by itself.
import { Buffer } from "buffer";
import { expose } from "comlink";
import { format } from "node-inspect-extracted";
import { addFiles, files } from "../../../../grader/browser/files";
import type { Pack } from "../../../../grader/browser/files";
import { loadFonts, useBrowserHost } from "../../../../grader/browser/host";
import { BROWSER_PLACES } from "../../../../grader/browser/places";
import { localLink } from "../../../../grader/canvas/picture";
import { canvasGlobals } from "../../../../grader/canvas/recorder/recorder";
import { gamesWith, loadCourse } from "../../../../grader/course/course";
import type { Course } from "../../../../grader/course/course";
import { host } from "../../../../grader/host";
import type { GameShell } from "../../../game-host/game-shell";
import * as portable from "../../../game-host/portable-api";
import { CellOutput } from "../../cells/cell-output";
import { errorText, notYetText, Stopped } from "../../cells/errors";
import { allHelpers } from "../../notebook/all-helpers";
import { setNotebookHost } from "../../notebook/host";
import type { DisplayData, NotebookHost } from "../../notebook/host";
import { helpersFinished, isHelperPromise, stopHelpers } from "../../notebook/pending";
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

const asIs = (file: string): string => file;
const GAMES_API = {
  ...portable,
  forUser: asIs,
  fromUser: asIs,
  realPath: asIs,
  readBytes: (file: string): Buffer => Buffer.from(files.read(file)),
};

/** The names that cells have made and imported. */
const scope = Object.create(null) as object;
const send = (output: Output): void => postMessage({ output });
const newOutput = (): CellOutput => new CellOutput((stream, text) => send({ stream, text }));
let output = newOutput();
let modules: CellModules;
let stop: (error: Stopped) => void = () => undefined;

function captureConsole(): void {
  const to =
    (stream: string) =>
    (...values: unknown[]): void =>
      output.write(stream, `${format(...values)}\n`);
  const [log, error] = [to("stdout"), to("stderr")];
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log, error, warn: error });
  host().onUncaught((thrown) => thrown instanceof Stopped || error(errorText(thrown)));
}

async function shellOf(
  course: Course,
  name: string,
  page: PageServices,
): Promise<GameShell | undefined> {
  const file = gamesWith(course, "shell.ts").get(name);
  if (!file) return undefined;
  addFiles(await page.gamesPack());
  const [load] = host().courseModules(course.folder, [file], { "bullseye-kit/games": GAMES_API });
  return (load() as { default: GameShell }).default;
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
        output.flush();
        send({ display, isUpdate });
      },
    });
    modules = new CellModules(allHelpers(course));
    Object.assign(globalThis, canvasGlobals(localLink));
    captureConsole();
  },

  async run(cell: RunnableCell, label: string): Promise<Outcome> {
    output = newOutput();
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
    output.flush();
    return outcome;
  },

  interrupt(): void {
    stop(new Stopped());
    stopHelpers();
  },
};

expose(cellWorker);
