// Sees to it that what is on the screen is what is saved, and what runs.
import { PageConfig } from "@jupyterlab/coreutils";
import type { DocumentRegistry } from "@jupyterlab/docregistry";
import { runCell } from "@jupyterlab/notebook";
import type { INotebookCellExecutor } from "@jupyterlab/notebook";
import { complain } from "./dialogs";

type Context = DocumentRegistry.Context;

const contexts = new Set<Context>();
const beingSaved = new Set<Context>();
const otherTabs = new BroadcastChannel(`bullseye saved ${PageConfig.getBaseUrl()}`);

/** An autosave that overlaps another save takes that one for someone else's change, and asks what to do. */
function saveInTurn(context: Context): void {
  const { model } = context;
  const saveOnce = context.save.bind(context);
  const save = async (): Promise<void> => {
    if (context.isDisposed) return;
    const text = model.toString();
    beingSaved.add(context);
    await saveOnce().finally(() => beingSaved.delete(context));
    // Some versions of JupyterLab count what was typed during a save as saved.
    if (!context.isDisposed && model.toString() !== text) model.dirty = true;
  };
  let queue = Promise.resolve();
  context.save = (): Promise<void> => (queue = queue.catch(() => undefined).then(save));
}

/** Closing it now would break off the save, with an error. */
export function isBeingSaved(context: Context): boolean {
  return beingSaved.has(context);
}

export function watchDocument(context: Context): void {
  if (contexts.has(context)) return;
  contexts.add(context);
  context.disposed.connect(() => contexts.delete(context));
  saveInTurn(context);
}

export async function saveDocuments(
  isWanted: (path: string) => boolean = () => true,
): Promise<void> {
  const unsaved = [...contexts].filter(
    ({ path, model, isReady }) => isReady && model.dirty && isWanted(path),
  );
  await Promise.all(unsaved.map((context) => context.save()));
}

export function unsavedTexts(): [path: string, text: string][] {
  return [...contexts]
    .filter(({ model }) => model.dirty)
    .map(({ path, model }) => [path, model.toString()]);
}

export function saveFiles(): Promise<void> {
  return saveDocuments((path) => !path.endsWith(".ipynb"));
}

/** Has an open document show what is stored, unless it has changes of its own. */
export async function reloadDocument(path: string): Promise<void> {
  const open = [...contexts].filter(
    (context) => context.path === path && context.isReady && !context.model.dirty,
  );
  await Promise.all(open.map((context) => context.revert()));
}

export function announceSave(path: string): void {
  otherTabs.postMessage(path);
}

/** @param onChange hears of the files that another tab has saved */
export function keepInStepWithOtherTabs(onChange: (path: string) => void): void {
  const saveAll = (): void => void saveDocuments().catch(complain);
  otherTabs.onmessage = ({ data: path }: MessageEvent<string>): void => {
    reloadDocument(path).then(() => onChange(path), complain);
  };
  addEventListener("blur", saveAll);
  document.addEventListener("visibilitychange", saveAll);
  addEventListener("beforeunload", (event) => {
    if ([...contexts].some(({ model }) => model.dirty)) event.preventDefault();
    saveAll();
  });
}

let turn: Promise<unknown> = Promise.resolve();

/** Cells keep their order, and one that is run while the kernel starts waits for it. */
export const cellExecutor: INotebookCellExecutor = {
  async runCell(options): Promise<boolean> {
    const { cell, sessionContext } = options;
    if (cell.model.type !== "code" || !sessionContext) return runCell(options);
    cell.inputArea?.setPrompt("*");
    const ready = turn.then(async () => {
      await saveFiles();
      if (sessionContext.kernelDisplayStatus === "initializing") await sessionContext.ready;
    });
    turn = ready.catch(() => undefined);
    try {
      await ready;
    } catch {
      // JupyterLab has said why the file could not be saved. The cell would judge an old version.
      cell.inputArea?.setPrompt("");
      return false;
    }
    return runCell(options);
  },
};
