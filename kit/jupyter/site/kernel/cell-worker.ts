// The worker that runs one notebook's cells, as the page sees it. The ■ button can end it.
import { proxy, wrap } from "comlink";
import type { Remote } from "comlink";
import { textIn } from "../../../../grader/base";
import { BROWSER_PLACES, workerFrom } from "../../../../grader/browser";
import { loadAssignment } from "../../../../grader";
import { Stopped } from "../../cells/errors";
import type { CourseWork } from "../../extension/work/course-work";
import { loadPacks } from "../../extension/packs";
import { CellSession, isForCells } from "../../cells/cell-session";
import type { Kernel } from "../../cells/cell-session";
import type { Importable, Outcome, RunnableCell } from "../../cells/compiled-cell";
import type { cellWorker, Output, PageServices } from "./worker-main";

/** A worker that has not answered by then is in a loop. */
const PATIENCE_MS = 500;
const FORGOTTEN =
  "Stopped. That also forgot what the cells above had made, except for imports. Run the ones that you need again.";

/** @param onGrade hears of each grading that a cell asks for */
export function pageServices(
  { outline: { course }, grading }: CourseWork,
  onGrade: () => void,
): PageServices {
  return {
    stepsOf: (name) => grading.grader.stepsOf(loadAssignment(course, name)),
    grade: (...args) => grading.grade(...args).finally(onGrade),
    gamesPack: async () => (await loadPacks("games"))[0],
    compile: (name) => grading.compile(name),
    submit: (name) => grading.submit(name),
  };
}

export class CellWorker {
  public readonly session: CellSession;
  private started?: Promise<{ worker: Worker; remote: Remote<typeof cellWorker> }>;
  private isRunning = false;

  public constructor(
    private readonly courseWork: CourseWork,
    private readonly services: PageServices,
    folder: string,
    private readonly show: (output: Output) => void,
  ) {
    const kernel: Kernel = {
      course: BROWSER_PLACES.course,
      folder,
      compiler: courseWork.grading.compiler,
      importable: () => this.importable(),
      run: (cell, label) => this.run(cell, label),
      warn: (text) => show({ stream: "stderr", text: `${text}\n` }),
    };
    this.session = new CellSession(kernel);
    this.start().catch(() => undefined);
  }

  public async interrupt(): Promise<void> {
    if (!this.isRunning) return this.session.abandon(new Stopped());
    const { remote } = await this.start();
    const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "silence"));
    if ((await Promise.race([remote.interrupt(), silence])) !== "silence") return;
    const hasForgotten = this.session.forgetAllButImports();
    this.session.abandon(hasForgotten ? new Error(FORGOTTEN) : new Stopped());
    this.end();
  }

  public end(): void {
    this.session.abandon(new Stopped());
    this.started?.then(({ worker }) => worker.terminate()).catch(() => undefined);
    [this.started, this.isRunning] = [undefined, false];
  }

  private async importable(): Promise<Importable> {
    // The wait for the worker comes here, where a cell that is stopped has not yet been sent to it.
    await this.start();
    const copy = await this.courseWork.work.snapshot("", isForCells);
    const names = [...copy.files.keys()].filter(isForCells);
    return { files: names.map((name) => ({ name, text: textIn(copy, name) })) };
  }

  private async run(cell: RunnableCell, label: string): Promise<Outcome> {
    this.isRunning = true;
    const { remote } = await this.start();
    return remote.run(cell, label).finally(() => (this.isRunning = false));
  }

  private start(): NonNullable<typeof this.started> {
    if (this.started) return this.started;
    this.started = loadPacks("course", "checks", "kernel").then(async (packs) => {
      const worker = workerFrom("kernel", packs);
      worker.addEventListener(
        "message",
        ({ data }: MessageEvent<{ output?: Output }>) => data.output && this.show(data.output),
      );
      const remote = wrap<typeof cellWorker>(worker);
      await remote.start(packs, proxy(this.services));
      return { worker, remote };
    });
    // A download that failed is tried again.
    this.started.catch(() => (this.started = undefined));
    return this.started;
  }
}
