// Where a game's page keeps things: in the browser's storage, or from a notebook's frame in the student's work.
import { bytesInForm } from "../../../grader/base";
import type { TextForm } from "../../../grader/base";
import type { FrameMessage, FrameNews, FrameReply, FrameRequest, FrameStorage } from "./bridge";

/** How long JupyterLab gets to say that it has heard. Any other client never does. */
const PATIENCE_MS = 2000;

const otherTabs = new BroadcastChannel("bullseye remembered");
let inWork: FrameStorage | undefined;
let lastKept: Promise<boolean> = Promise.resolve(true);

function ask(
  request: FrameRequest,
  patienceMs?: number,
): Promise<FrameStorage | string | undefined> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const silence =
      patienceMs && setTimeout(() => reject(new Error("Nobody answers.")), patienceMs);
    port1.onmessage = ({ data }: MessageEvent<FrameReply | "heard">): void => {
      clearTimeout(silence);
      if (data === "heard") return;
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.value);
    };
    parent.postMessage({ bullseye: request } satisfies FrameMessage, "*", [port2]);
  });
}

/** A frame has no storage, and any browser's may be full. */
function ifPossible<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Wait for this before the first `recall`. */
export async function openStorage(): Promise<void> {
  if (parent !== window)
    inWork = (await ask({ type: "open" }, PATIENCE_MS).catch(() => undefined)) as
      FrameStorage | undefined;
}

function keepInWork({ values }: FrameStorage, key: string, text: string | null): boolean {
  if (text === null) delete values[key];
  else values[key] = text;
  lastKept = ask({ type: "keep", key, text }).then(
    () => true,
    () => false,
  );
  return true;
}

/** @returns whether the value was taken */
export function remember(key: string, text: string): boolean {
  if (inWork) return keepInWork(inWork, key, text);
  otherTabs.postMessage({ kept: { key, text } } satisfies FrameNews);
  return ifPossible((storage) => (storage.setItem(key, text), true)) ?? false;
}

/** Whether the last value that was taken has been stored for good. */
export function whenKept(): Promise<boolean> {
  return lastKept;
}

export function forget(key: string): void {
  if (inWork) return void keepInWork(inWork, key, null);
  otherTabs.postMessage({ kept: { key, text: null } } satisfies FrameNews);
  ifPossible((storage) => storage.removeItem(key));
}

/** @param listener hears what other tabs and frames remember, or with null forget */
export function whenRememberedElsewhere(
  listener: (key: string, text: string | null) => void,
): void {
  const hear = ({ data }: MessageEvent<Partial<FrameNews> | null>): void => {
    if (data?.kept) listener(data.kept.key, data.kept.text);
  };
  otherTabs.addEventListener("message", hear);
  addEventListener("message", (event) => inWork && event.source === parent && hear(event));
}

// So that `recall` is as fresh in a frame as it is in a tab.
whenRememberedElsewhere((key, text) => {
  if (!inWork) return;
  if (text === null) delete inWork.values[key];
  else inWork.values[key] = text;
});

export function recall(key: string): string | null {
  return (inWork ? inWork.values[key] : ifPossible((storage) => storage.getItem(key))) ?? null;
}

export function rememberedKeys(): string[] {
  return inWork ? Object.keys(inWork.values) : (ifPossible(Object.keys) ?? []);
}

/** In a notebook: the student's attachments, such as their game files. */
export function ownFiles(): FrameStorage["files"] {
  return inWork?.files ?? [];
}

/** In a notebook: the images and sounds beside those files. */
export function ownMedia(): Record<string, string> {
  return inWork?.media ?? {};
}

/**
 * @param form the encoding and line endings to save it with
 * @returns where it went, as a sentence
 */
export async function saveFile(name: string, text: string, form?: TextForm): Promise<string> {
  if (inWork) {
    const said = (await ask({ type: "save", name, text, form })) as string;
    inWork.files = [{ name, text, form }, ...inWork.files.filter((file) => file.name !== name)];
    return said;
  }
  const href = URL.createObjectURL(new Blob([bytesInForm(text, form).slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Sent ${name} to your downloads.`;
}
