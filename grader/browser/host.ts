// Makes a browser's worker the core's host. It has no disk, so all files are given at the start.
import { encode } from "fast-png";
import * as basics from "../base/api";
import { InputError } from "../base/errors";
import { readText } from "../base/files";
import { FONTS } from "../canvas/surface";
import type { Renderer, Surface } from "../canvas/surface";
import { setHost } from "../host";
import type { CourseModule, Files } from "../host";
import { clock } from "./clock";
import { BROWSER_PLACES as PLACES, builtScriptName } from "./places";

function filesIn(contents: Map<string, Uint8Array>): Files {
  const filesUnder = (folder: string): string[] =>
    [...contents.keys()]
      .filter((file) => file.startsWith(`${folder}/`))
      .map((file) => file.slice(folder.length + 1))
      .sort();
  return {
    filesUnder,
    exists: (file) => contents.has(file) || filesUnder(file).length > 0,
    namesIn: (folder) => [...new Set(filesUnder(folder).map((file) => file.split("/")[0]))],
    nameOf: (file) => file,
    read(file): Uint8Array {
      const bytes = contents.get(file);
      if (!bytes) throw new InputError(`Cannot read ${file}: it does not exist.`);
      return bytes;
    },
  };
}

const renderer: Renderer = {
  name: "browser",
  loadImage: (bytes) => createImageBitmap(new Blob([bytes as BlobPart])),
  surface(width, height): Surface {
    const image = new OffscreenCanvas(width, height);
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
  const modules: Record<string, object> = { "bullseye-kit/basics": basics, ...provided };
  const module = { exports: [] };
  const script = new Function("module", "require", readText(builtScriptName(files)));
  script.call(undefined, module, (name: string) => modules[name]);
  return module.exports;
}

function onUncaught(listener: (error: unknown) => void): () => void {
  const stop = new AbortController();
  addEventListener("error", ({ error }) => listener(error), stop);
  addEventListener("unhandledrejection", ({ reason }) => listener(reason), stop);
  return () => stop.abort();
}

export async function useBrowserHost(contents: Map<string, Uint8Array>): Promise<void> {
  const files = filesIn(contents);
  const { fonts } = globalThis as unknown as { fonts: Set<FontFace> };
  for (const [weight, { family, file }] of Object.entries(FONTS)) {
    const bytes = files.read(`${PLACES.fonts}/${file}`) as BufferSource;
    fonts.add(await new FontFace(family, bytes, { weight }).load());
  }
  setHost({
    files,
    clock,
    renderer: () => renderer,
    kitFolder: PLACES.kit,
    rootFolder: "/",
    typeScriptLibrary(name): string | undefined {
      const file = `${PLACES.libraries}/${name}`;
      return contents.has(file) ? readText(file) : undefined;
    },
    courseModules,
    onUncaught,
  });
}
