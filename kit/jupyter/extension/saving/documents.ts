// Sees to it that what is on the screen is what is saved.
import type { DocumentRegistry } from "@jupyterlab/docregistry";
import type { Contents } from "@jupyterlab/services";
import { OpenDocument } from "./open-document";
import type { KeepVersion } from "./open-document";
import { workId } from "../work/whose-work";

type Context = DocumentRegistry.Context;

const documents = new Map<Context, OpenDocument>();
const otherTabs = new BroadcastChannel(`bullseye saved ${workId()}`);

function documentsAt(path: string): OpenDocument[] {
  return [...documents.values()].filter(({ context }) => context.path === path);
}

export function isBeingSaved(context: Context): boolean {
  return documents.get(context)?.isBeingSaved ?? false;
}

/** Whether the save that is under way is an editor's, and replaces nothing but that editor's last. */
export function isOrdinarySave(path: string): boolean {
  return documentsAt(path).some(({ isSavingOverOwn }) => isSavingOverOwn);
}

export function watchDocument(
  context: Context,
  contents: Contents.IManager,
  keepVersion: KeepVersion,
): void {
  if (documents.has(context)) return;
  documents.set(context, new OpenDocument(context, contents, keepVersion));
  context.disposed.connect(() => documents.delete(context));
}

export async function saveDocuments(
  isWanted: (path: string) => boolean = () => true,
): Promise<void> {
  const unsaved = [...documents.keys()].filter(
    ({ path, model, isReady }) => isReady && model.dirty && isWanted(path),
  );
  await Promise.all(unsaved.map((context) => context.save()));
}

export function unsavedTexts(): [path: string, text: string][] {
  return [...documents.keys()]
    .filter(({ model, isReady }) => isReady && model.dirty)
    .map(({ path, model }) => [path, model.toString()]);
}

export function saveFiles(): Promise<void> {
  return saveDocuments((path) => !path.endsWith(".ipynb"));
}

/** Has an open document show what is stored, unless it has typing of its own. */
export async function reloadDocument(path: string): Promise<void> {
  await Promise.all(documentsAt(path).map((each) => each.reload()));
}

/** On the desktop, a command or another editor may have changed any. */
export async function reloadDocuments(): Promise<void> {
  await Promise.all([...documents.values()].map((each) => each.reload()));
}

export function announceSave(path: string): void {
  otherTabs.postMessage(path);
}

/** @param onChange hears of the files that another tab has saved */
export function keepInStepWithOtherTabs(onChange: (path: string) => void): void {
  // A save or a load that fails has said so itself.
  const saveAll = (): void => void saveDocuments().catch(console.error);
  otherTabs.onmessage = ({ data: path }: MessageEvent<string>): void => {
    reloadDocument(path).then(() => onChange(path), console.error);
  };
  addEventListener("blur", saveAll);
  addEventListener("focus", () => void reloadDocuments().catch(console.error));
  document.addEventListener("visibilitychange", saveAll);
  addEventListener("beforeunload", (event) => {
    if ([...documents.keys()].some(({ model }) => model.dirty)) event.preventDefault();
    saveAll();
  });
}
