// Builds the JupyterLab extension and its workers with esbuild alone, once for each version of the kit.
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { BuildOptions } from "esbuild";
import { PROGRAM_ENTRIES } from "../../../grader";
import { BROWSER_PLACES as PLACES, workerScriptName } from "../../../grader/browser";
import { FONTS } from "../../../grader/canvas";
import { inPackage, packageRoot, readBytes } from "../../../grader/node";
import { kept } from "../../common/kept";
import { WITHOUT_NODE } from "../../setup/without-node";
import type { PackName } from "../extension/config";
import type { PackFiles } from "./course-packs";
import { zipped } from "./extension-parts";
import type { PartName } from "./extension-parts";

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
const LATE_DETECTOR = "./kit/jupyter/site/late-encodings.ts";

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
    // esbuild reads no tsconfig.json inside node_modules, where an installed kit lies.
    jsx: "automatic",
    jsxImportSource: "preact",
    minify: true,
    logLevel: "error",
    ...options,
    metafile: true,
    write: false,
  });
  const [{ imports }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, externals: [...new Set(imports.map((each) => each.path))] };
}

function withDetector(standIn: string): BuildOptions {
  return { alias: { ...WITHOUT_NODE.alias, "jschardet": standIn, "iconv-lite": standIn } };
}

function workerFile(name: PackName, entry: string): PackFiles[number] {
  return [workerScriptName(name), bundled(entry, withDetector(NO_DETECTOR)).code];
}

function copies(place: string, folder: string, names: string[]): PackFiles {
  return names.map((name) => [`${place}/${name}`, readBytes(path.join(folder, name))]);
}

const KIT_PACKS = {
  compiler(): PackFiles {
    const folder = path.dirname(require.resolve("typescript"));
    const sandboxLibrary = inPackage("dist", "library");
    // A course that has a program brings these itself.
    const entries = fs
      .readdirSync(sandboxLibrary)
      .filter((file) => !PROGRAM_ENTRIES.includes(path.parse(file).name));
    const libraries = fs
      .readdirSync(folder)
      .filter((name) => /^lib\.(?!webworker|scripthost).*d\.ts$/.test(name));
    return [
      workerFile("compiler", "kit/jupyter/extension/grading/compiler-main.ts"),
      ...copies(PLACES.libraries, folder, libraries),
      ...copies(`${PLACES.kit}/dist/library`, sandboxLibrary, entries),
    ];
  },
  checks(): PackFiles {
    const fonts = path.join(packageRoot, "dist", "fonts");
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

function extensionScript(entry: string, options: BuildOptions = {}): string {
  const { code, externals } = bundled(entry, {
    ...options,
    format: "cjs",
    external: SHARED,
    loader: { ".css": "text" },
  });
  const container = bundled("kit/jupyter/extension/container.ts").code;
  return `(() => { const SHARED_MODULES = ${JSON.stringify(externals)}; function runExtension(module, require, chosenStudent) {${code}}\n${container}})();`;
}

const SCRIPTS = {
  extension: (): string => extensionScript("kit/jupyter/extension/main.ts"),
  site: (): string => extensionScript("kit/jupyter/site/main.ts", withDetector(LATE_DETECTOR)),
  encodings: (): string => bundled("kit/jupyter/site/encodings-main.ts", { format: "cjs" }).code,
};

export function builtPart(name: PartName): Buffer {
  return kept(name, () =>
    name === "extension" || name === "site" || name === "encodings"
      ? SCRIPTS[name]()
      : zipped(KIT_PACKS[name]()),
  );
}
