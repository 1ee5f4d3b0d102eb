// One notebook's cells: has each compiled, and runs it in a worker that the ■ button can end.
import { proxy, wrap } from "comlink";
import type { Remote } from "comlink";
import { messageOf, textIn } from "../../../../grader/base";
import { workerFrom } from "../../../../grader/browser";
import { loadAssignment } from "../../../../grader";
import { mayHoldCode } from "../../../workspace/lost-files";
import { Stopped } from "../../cells/errors";
import type { CourseWork } from "../../extension/work/course-work";
import { loadPacks } from "../../extension/packs";
import type { CellMemory, CellQuestion } from "./protocol";
import type { cellWorker, Outcome, Output, PageServices } from "./worker-main";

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
    grade: (name, options) => grading.grade(name, options).finally(onGrade),
    gamesPack: async () => (await loadPacks("games"))[0],
    compile: (name) => grading.compile(name),
    submit: (name) => grading.submit(name),
  };
}

export class CellSession {
  private memory: CellMemory = { cells: [], names: {} };
  private started?: Promise<{ worker: Worker; remote: Remote<typeof cellWorker> }>;
  private abandon?: (error: Error) => void;
  private isRunning = false;

  public constructor(
    private readonly courseWork: CourseWork,
    private readonly services: PageServices,
    private readonly folder: string,
    private readonly show: (output: Output) => void,
  ) {
    this.start().catch(() => undefined);
  }

  public async question(code: string): Promise<CellQuestion> {
    const copy = await this.courseWork.work.snapshot("", mayHoldCode);
    const files = [...copy.files.keys()]
      .filter(mayHoldCode)
      .map((name) => ({ name, text: textIn(copy, name) }));
    return { code, files, folder: this.folder, memory: this.memory };
  }

  public async run(
    cell: string,
    label: string,
    notebookCells: string[],
  ): Promise<Omit<Outcome, "succeeded">> {
    const abandoned = new Promise<never>((_resolve, reject) => (this.abandon = reject));
    const unlessStopped = <Value>(work: Promise<Value>): Promise<Value> =>
      Promise.race([abandoned, work]);
    const { compiler } = this.courseWork.grading;
    const troubles: string[] = [];
    let value: string | undefined;
    try {
      const { remote } = await unlessStopped(this.start());
      for (const part of await unlessStopped(compiler.ask("cellParts", cell))) {
        const question = { ...(await this.question(part)), notebookCells };
        const compiled = await unlessStopped(compiler.ask("compileCell", question));
        const { warnings, brokenFiles, runnable, memory = this.memory } = compiled;
        this.isRunning = runnable !== undefined;
        const outcome = runnable && (await unlessStopped(remote.run(runnable, label)));
        this.isRunning = false;
        const remarks = [...warnings, ...(outcome?.succeeded ? brokenFiles : [])];
        for (const remark of remarks) this.show({ stream: "stderr", text: `${remark}\n` });
        if (outcome?.succeeded) [this.memory, value] = [memory, outcome.value];
        // Whatever else this code meets may be an echo of a file that does not compile.
        if (!outcome?.succeeded && brokenFiles.length > 0) troubles.push(...brokenFiles);
        else troubles.push(...compiled.troubles, outcome?.trouble ?? "");
      }
    } catch (error) {
      troubles.push(messageOf(error));
    }
    [this.abandon, this.isRunning] = [undefined, false];
    const trouble = [...new Set(troubles)].filter(Boolean).join("\n");
    return trouble ? { trouble } : { value };
  }

  public async interrupt(): Promise<void> {
    if (!this.isRunning) return this.abandon?.(new Stopped());
    const { remote } = await this.start();
    const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "silence"));
    if ((await Promise.race([remote.interrupt(), silence])) !== "silence") return;
    const names = Object.entries(this.memory.names);
    const imports = names.filter(([, { imported }]) => imported);
    this.memory = { ...this.memory, names: Object.fromEntries(imports) };
    this.abandon?.(imports.length < names.length ? new Error(FORGOTTEN) : new Stopped());
    this.end();
  }

  public end(): void {
    this.abandon?.(new Stopped());
    this.started?.then(({ worker }) => worker.terminate()).catch(() => undefined);
    this.started = undefined;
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
