// The kit as an npm package, which goes with a course or an edition so that everyone gets this very version.
import fs from "node:fs";
import { gzipSync } from "fflate";
import { packTar } from "modern-tar";
import picomatch from "picomatch";
import { readText } from "../../../grader/base";
import { filesUnder, inPackage, readBytes } from "../../../grader/node";
import { jsonFile } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";

export type Versions = Record<string, string>;

export interface KitManifest {
  name: string;
  version: string;
  engines: Versions;
  bin: Versions;
  files: string[];
  exports: Record<string, string | Versions>;
  scripts: Versions;
  allowScripts: object;
  dependencies: Versions;
  optionalDependencies: Versions;
}

export const PACKAGE_FOLDER = "kit-package";

export function kitManifest(): KitManifest {
  return JSON.parse(readText(inPackage("package.json"))) as KitManifest;
}

/** Whether only the build needs this package, which puts it into the sandbox's DOM. */
export function isBuiltIn(name: string): boolean {
  return name === "jsdom" || name.startsWith("@testing-library/");
}

export function archiveOf({ name, version }: Pick<KitManifest, "name" | "version">): string {
  return `${PACKAGE_FOLDER}/${name}-${version}.tgz`;
}

/** The names of the files that `npm pack` would take. */
export function namesInKit(): string[] {
  const patterns = [...kitManifest().files, "package.json", "README.md", "LICENSE"];
  const leftOut = patterns.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1));
  const isLeftOut = picomatch(
    leftOut.flatMap((entry) => [entry, `${entry}/**`]),
    { dot: true },
  );
  return patterns
    .filter((entry) => !entry.startsWith("!"))
    .flatMap((entry) =>
      isFile(entry) ? [entry] : filesUnder(inPackage(entry)).map((file) => `${entry}/${file}`),
    )
    .filter((file) => !isLeftOut(file));
}

function isFile(name: string): boolean {
  return fs.statSync(inPackage(name), { throwIfNoEntry: false })?.isFile() ?? false;
}

export function readFromKit(names: string[]): FileMap {
  return new Map(names.toSorted().map((name) => [name, readBytes(inPackage(name))]));
}

/** The same files always give the same archive, so git sees no change. */
export async function packed(files: FileMap): Promise<Buffer> {
  const entries = [...files].map(([name, body]) => ({
    header: { name: `package/${name}`, size: body.length, mtime: new Date(0) },
    body,
  }));
  return Buffer.from(gzipSync(await packTar(entries), { mtime: 0 }));
}

/** All of the kit, for a course. */
export function packedKit(): Promise<Buffer> {
  const kit = kitManifest();
  const dependencies = Object.fromEntries(
    Object.entries(kit.dependencies).filter(([name]) => !isBuiltIn(name)),
  );
  // It is built already, and npm would warn of a script that builds it.
  const manifest = { ...kit, scripts: { ...kit.scripts, prepare: undefined }, dependencies };
  return packed(readFromKit(namesInKit()).set("package.json", jsonFile(manifest)));
}
