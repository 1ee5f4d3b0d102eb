// Builds the JupyterLab extension and its workers with esbuild alone, once for each version of the kit.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { BuildOptions } from "esbuild";
import { zipSync } from "fflate";
import { BROWSER_PLACES as PLACES, workerScriptName } from "../../../grader/browser";
import { FONTS } from "../../../grader/canvas";
import { cacheFolder, inPackage, packageRoot, readBytes, writeWhole } from "../../../grader/node";
import { WITHOUT_NODE } from "../../setup/without-node";
import type { ExtensionConfig, PackName } from "../extension/config";
import type { PackFiles } from "./course-packs";

/** JupyterLab has these already, and there must be only one of each. */
const SHARED = [
  "@jupyterlab/*",
  "@jupyterlite/*",
  "@lumino/*",
  "@codemirror/state",
  "@codemirror/view",
  "@codemirror/language",
];
const NO_DETECTOR = "./grader/browser/stand-ins/encodings.ts";
/** Zips are the same from build to build, so that browsers keep the ones that have not changed. */
const ZIP_TIME = new Date(2000, 0, 1);

function digest(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

export function bundled(
  entry: string,
  options: BuildOptions = {},
): { code: string; externals: string[] } {
  const { outputFiles, metafile } = buildSync({
    ...WITHOUT_NODE,
    absWorkingDir: packageRoot,
    entryPoints: [entry],
    bundle: true,
    target: "es2022",
    minify: true,
    logLevel: "error",
    ...options,
    metafile: true,
    write: false,
  });
  const [{ imports }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, externals: [...new Set(imports.map((each) => each.path))] };
}

function workerFile(name: PackName, entry: string): PackFiles[number] {
  const alias = { ...WITHOUT_NODE.alias, "jschardet": NO_DETECTOR, "iconv-lite": NO_DETECTOR };
  return [workerScriptName(name), bundled(entry, { alias }).code];
}

function copies(place: string, folder: string, names: string[]): PackFiles {
  return names.map((name) => [`${place}/${name}`, readBytes(path.join(folder, name))]);
}

const KIT_PACKS = {
  compiler(): PackFiles {
    const folder = path.dirname(require.resolve("typescript"));
    const sandboxLibrary = inPackage("dist", "library");
    const libraries = fs
      .readdirSync(folder)
      .filter((name) => /^lib\.(?!webworker|scripthost).*d\.ts$/.test(name));
    return [
      workerFile("compiler", "kit/jupyter/extension/grading/compiler-main.ts"),
      ...copies(PLACES.libraries, folder, libraries),
      ...copies(`${PLACES.kit}/dist/library`, sandboxLibrary, fs.readdirSync(sandboxLibrary)),
    ];
  },
  checks(): PackFiles {
    const fonts = path.join(path.dirname(require.resolve("dejavu-fonts-ttf/package.json")), "ttf");
    return [
      workerFile("checks", "grader/browser/workers/check-main.ts"),
      ...copies(PLACES.kit, packageRoot, [
        "dist/guest.js",
        "dist/test-guest.js",
        "dist/quickjs.wasm",
      ]),
      ...copies(
        PLACES.fonts,
        fonts,
        Object.values(FONTS).map(({ file }) => file),
      ),
    ];
  },
  gamePage: (): PackFiles => [
    workerFile("gamePage", "kit/jupyter/extension/games/game-page-main.ts"),
  ],
  kernel: (): PackFiles => [workerFile("kernel", "kit/jupyter/site/kernel/worker-main.ts")],
};

export function zipped(files: PackFiles): Uint8Array {
  return zipSync(
    Object.fromEntries(files.map(([file, content]) => [file.slice(1), Buffer.from(content)])),
    { mtime: ZIP_TIME },
  );
}

/** Each build and each install of the kit writes its bundles anew. */
function kept(name: string, make: () => Uint8Array | string): Buffer {
  const folder = path.join(cacheFolder, "extension", digest(packageRoot));
  const file = path.join(
    folder,
    `${fs.statSync(inPackage("dist", "quickjs.wasm")).ctimeMs} ${name}`,
  );
  if (fs.existsSync(file)) return readBytes(file);
  const content = Buffer.from(make());
  for (const old of fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    if (old.endsWith(` ${name}`)) fs.rmSync(path.join(folder, old), { force: true });
  writeWhole(file, content);
  return content;
}

export function kitPack(name: keyof typeof KIT_PACKS): Buffer {
  return kept(name, () => zipped(KIT_PACKS[name]()));
}

function extensionScript(entry: string): string {
  const { code, externals } = bundled(entry, {
    format: "cjs",
    external: SHARED,
    loader: { ".css": "text" },
  });
  const container = bundled("kit/jupyter/extension/container.ts").code;
  return `(() => { const SHARED_MODULES = ${JSON.stringify(externals)}; function runExtension(module, require, chosenStudent) {${code}}\n${container}})();`;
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
  const script = kept(edition, () => extensionScript(`kit/jupyter/${edition}/main.ts`));
  const load = `static/main.${digest(script)}.js`;
  const built: BuiltExtension = {
    files: new Map([[load, script]]),
    build: { load, extension: "./extension" },
    config: { packs: {} },
  };
  for (const [name, zip] of Object.entries(packs)) {
    const file = `${name}.${digest(zip)}.zip`;
    built.files.set(`static/${file}`, Buffer.from(zip));
    built.config.packs[name as PackName] = { file, bytes: zip.length };
  }
  return built;
}
