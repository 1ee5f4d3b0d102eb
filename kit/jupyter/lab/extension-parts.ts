// The parts of the JupyterLab extension, put together. An edition's kit has them ready-made; any other builds them once.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { zipSync } from "fflate";
import { inPackage, readBytes } from "../../../grader/node";
import type { FileMap } from "../../common/file-map";
import type { ExtensionConfig, PackName } from "../extension/config";
import type { PackFiles } from "./course-packs";

export type PartName =
  "extension" | "site" | "encodings" | "compiler" | "checks" | "gamePage" | "kernel";

const READY_MADE = "dist/extension";
const FOR_DESKTOP: PartName[] = ["extension", "compiler", "checks", "gamePage"];
/** Zips are the same from build to build, so that browsers keep the ones that have not changed. */
const ZIP_TIME = new Date(2000, 0, 1);

export function markOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

export function zipped(files: PackFiles): Uint8Array {
  return zipSync(
    Object.fromEntries(files.map(([file, content]) => [file.slice(1), Buffer.from(content)])),
    { mtime: ZIP_TIME },
  );
}

/** A script, or a zip of a worker and its files. */
export function kitPart(name: PartName): Buffer {
  const file = inPackage(READY_MADE, name);
  if (fs.existsSync(file)) return readBytes(file);
  return (require("./extension-build") as { builtPart: typeof kitPart }).builtPart(name);
}

/** By their paths in the package. */
export function readyMadeParts(): FileMap {
  return new Map(FOR_DESKTOP.map((name) => [`${READY_MADE}/${name}`, kitPart(name)]));
}

export interface BuiltExtension {
  /** By their places in the extension's folder. Each name holds a mark of its content. */
  files: Map<string, Buffer>;
  /** As JupyterLab describes a built extension. */
  build: { load: string; extension: string };
  config: ExtensionConfig;
}

export function builtExtension(
  edition: "extension" | "site",
  packs: Partial<Record<PackName, Uint8Array>>,
): BuiltExtension {
  const script = kitPart(edition);
  const load = `static/main.${markOf(script)}.js`;
  const built: BuiltExtension = {
    files: new Map([[load, script]]),
    build: { load, extension: "./extension" },
    config: { packs: {} },
  };
  for (const [name, zip] of Object.entries(packs)) {
    const file = `${name}.${markOf(zip)}.zip`;
    built.files.set(`static/${file}`, Buffer.from(zip));
    built.config.packs[name as PackName] = { file, bytes: zip.length };
  }
  return built;
}
