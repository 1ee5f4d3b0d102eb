// The extension in the browser edition: the desktop's, with a kernel, and with care for work that has no disk.
import "./open-storage";
import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import { INotebookTracker } from "@jupyterlab/notebook";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { IKernelSpecs } from "@jupyterlite/services";
import { nameBarPlugin } from "./name-bar";
import { KERNEL_NAME } from "../extension/config";
import { openCourseWork } from "../extension/work/course-work";
import { complain } from "../extension/window/dialogs";
import { loadPacks } from "../extension/packs";
import { pluginsFor } from "../extension/plugins";
import { guardContents } from "./careful-contents";
import { pageServices } from "./kernel/cell-worker";
import { LiteKernel } from "./kernel/lite-kernel";
import { readKeptEncodings } from "./late-encodings";
import { keepListings } from "./listings";
import { keepForOffline, keepTheRest } from "./offline";
import { refreshStorageNote, storageNote } from "./storage-note";
import { showUpdate, updateAtStart } from "./update";

const INTERRUPTS = [
  "notebook:interrupt-kernel",
  "kernelmenu:interrupt",
  "console:interrupt-kernel",
];

function addKernel(app: JupyterFrontEnd, specs: IKernelSpecs, notebooks: INotebookTracker): void {
  const kernels = new Map<string, LiteKernel>();
  const notebookOf = (id: string): NotebookPanel | undefined =>
    notebooks.find(({ sessionContext }) => sessionContext.session?.kernel?.id === id);
  const cellsOf = (id: string): string[] =>
    [...(notebookOf(id)?.model?.cells ?? [])]
      .filter(({ type }) => type === "code")
      .map(({ sharedModel }) => sharedModel.getSource());
  specs.register({
    spec: {
      name: KERNEL_NAME,
      display_name: "TypeScript",
      language: "typescript",
      argv: [],
      resources: {},
    },
    async create(options): Promise<LiteKernel> {
      const courseWork = await openCourseWork(app.serviceManager.contents);
      const kernel = new LiteKernel(
        options,
        courseWork,
        pageServices(courseWork, keepTheRest),
        () => cellsOf(options.id),
      );
      kernels.set(options.id, kernel);
      return kernel;
    },
  });
  // JupyterLite only drops the cells that are waiting, and does not tell the kernel.
  app.commands.commandExecuted.connect((_sender, { id }) => {
    const { sessionContext } = (app.shell.currentWidget ?? {}) as Partial<NotebookPanel>;
    const kernel = (sessionContext ?? notebooks.currentWidget?.sessionContext)?.session?.kernel;
    if (INTERRUPTS.includes(id)) void kernels.get(kernel?.id ?? "")?.interrupt();
  });
}

const kernelPlugin: JupyterFrontEndPlugin<void> = {
  id: "bullseye:kernel",
  requires: [IKernelSpecs, INotebookTracker],
  autoStart: true,
  activate: addKernel,
};

export default [
  kernelPlugin,
  nameBarPlugin,
  ...pluginsFor({
    async prepare(courseWork): Promise<void> {
      guardContents(courseWork.work, () => void refreshStorageNote());
      keepListings(courseWork.work);
      await readKeptEncodings();
      return updateAtStart(courseWork);
    },
    async finish(panel, layout): Promise<void> {
      panel.footer.append(storageNote());
      await showUpdate(layout).catch(complain);
      // What needs them says so if they cannot be had.
      await loadPacks("compiler", "checks", "kernel").catch(() => undefined);
      await keepForOffline();
    },
  }),
];
