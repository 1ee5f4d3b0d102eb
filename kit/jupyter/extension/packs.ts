// Downloads the compiler, the checks and the course, each once, and shows how far that has got.
import { PageConfig } from "@jupyterlab/coreutils";
import { unzipSync } from "fflate";
import { addFiles } from "../../../grader/browser";
import type { Pack } from "../../../grader/browser";
import { EXTENSION_NAME } from "./config";
import type { ExtensionConfig, PackName } from "./config";

/** A quicker download needs no notice. */
const QUIET_MS = 700;

const { packs } = JSON.parse(PageConfig.getOption(EXTENSION_NAME)) as ExtensionConfig;
const loaded = new Map<PackName, Promise<Pack>>();
const underWay = new Set<PackName>();
let progress = { done: 0, all: 0, since: 0 };
/** Not one of JupyterLab's notices, which stays for good if it is dismissed while it is still being made. */
const notice = Object.assign(document.createElement("p"), {
  className: "bullseye-loading",
  role: "status",
});

function showProgress(): void {
  const { done, all, since } = progress;
  notice.textContent = `Loading the compiler and the checks: ${Math.floor((100 * done) / all)}%`;
  if (Date.now() - since > QUIET_MS) document.body.append(notice);
}

async function download(name: PackName): Promise<Pack> {
  const { file = "", bytes = 0 } = packs[name] ?? {};
  if (underWay.size === 0) progress = { done: 0, all: 0, since: Date.now() };
  underWay.add(name);
  progress.all += bytes;
  try {
    const response = await fetch(
      `${PageConfig.getOption("fullLabextensionsUrl")}/${EXTENSION_NAME}/static/${file}`,
    );
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        progress.done += chunk.length;
        showProgress();
        controller.enqueue(chunk);
      },
    });
    const zip = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    return new Map(
      Object.entries(unzipSync(new Uint8Array(zip))).map(([path, content]) => [
        `/${path}`,
        content,
      ]),
    );
  } catch (cause) {
    loaded.delete(name);
    throw new Error(
      "A part of the course could not be loaded. It needs a connection. Check that you are online, and try again. Your work is kept.",
      { cause },
    );
  } finally {
    underWay.delete(name);
    if (underWay.size === 0) notice.remove();
  }
}

/** The page's own host gets their files too. */
export async function loadPacks(...names: PackName[]): Promise<Pack[]> {
  for (const name of names) if (!loaded.has(name)) loaded.set(name, download(name));
  const all = await Promise.all(names.map((name) => loaded.get(name) as Promise<Pack>));
  all.forEach(addFiles);
  return all;
}

export function courseVersion(): string | undefined {
  return packs.course?.file;
}
