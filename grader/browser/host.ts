// Makes a page or a worker the core's host.
import { encode } from "fast-png";
import path from "path-browserify";
import * as basics from "../base/api";
import { readText } from "../base/files";
import { FONTS } from "../canvas/surface";
import type { Renderer, Surface } from "../canvas/surface";
import { setHost } from "../host";
import type { CourseModule, Host } from "../host";
import { isBlank } from "./is-blank";
import { clock } from "./clock";
import { files } from "./files";
import { BROWSER_PLACES as PLACES, builtScriptName, pageScriptName } from "./places";

/** A kernel gives this name to a canvas that only records. */
const RealCanvas = globalThis.OffscreenCanvas;

const renderer: Renderer = {
  name: "browser",
  loadImage: (bytes) => createImageBitmap(new Blob([bytes as BlobPart])),
  surface(width, height): Surface {
    const image = new RealCanvas(width, height);
    const context = image.getContext("2d", { willReadFrequently: true });
    const ctx = context as unknown as CanvasRenderingContext2D;
    // The browser's own encoder cannot be waited for.
    const png = (): Uint8Array =>
      encode({ width, height, data: ctx.getImageData(0, 0, width, height).data });
    return { ctx, image, encode: png };
  },
};

function courseModules(
  _course: string,
  files: string[],
  provided: Record<string, object>,
): CourseModule[] {
  const modules: Record<string, object> = {
    "bullseye-kit/basics": basics,
    "node:path": path,
    path,
    ...provided,
  };
  const module = { exports: [] };
  const script = new Function("module", "require", readText(builtScriptName(files)));
  // The rest of Node is absent, which matters only to code that goes on to use it.
  script.call(undefined, module, (name: string) => modules[name] ?? {});
  return module.exports;
}

function onUncaught(listener: (error: unknown) => void): () => void {
  const stop = new AbortController();
  // Unless it is prevented, the page hears of it as a crash of the whole worker.
  addEventListener("error", (event) => event.preventDefault(), stop);
  addEventListener("error", ({ error }) => listener(error), stop);
  addEventListener("unhandledrejection", ({ reason }) => listener(reason), stop);
  return () => stop.abort();
}

/** Call this before anything is drawn, once the fonts' files are there. */
export async function loadFonts(): Promise<void> {
  const { fonts } = (globalThis.document ?? globalThis) as unknown as { fonts: Set<FontFace> };
  for (const [weight, { family, file }] of Object.entries(FONTS)) {
    const bytes = files.read(`${PLACES.fonts}/${file}`) as BufferSource;
    fonts.add(await new FontFace(family, bytes, { weight }).load());
  }
}

function noWorker(): never {
  throw new Error("Only the page starts workers.");
}

export function useBrowserHost(newWorker: Host["newWorker"] = noWorker): void {
  setHost({
    files,
    clock,
    renderer: () => renderer,
    isBlank,
    kitFolder: PLACES.kit,
    rootFolder: "/",
    typeScriptLibrary(name): string | undefined {
      const file = `${PLACES.libraries}/${name}`;
      return files.sizeOf(file) === undefined ? undefined : readText(file);
    },
    courseModules,
    pageScript: (_course, file) => readText(pageScriptName(file)),
    newWorker,
    onUncaught,
  });
}
