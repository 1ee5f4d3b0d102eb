// JupyterLite's own files, with the settings that load our extension.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "fflate";
import { unpackTar } from "modern-tar";
import { markupOf, scriptTag } from "../../../grader/report";
import { userCacheFolder } from "../../../grader/node/places.js";
import { jsonFile, textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { ensureTool } from "../../setup/python.js";
import { outputOf } from "../../setup/programs.js";
import {
  EXTENSION_NAME,
  FIRST_SETTINGS,
  KERNEL_NAME,
  OPTIONS,
  REPLACED_PLUGINS,
} from "../extension/config";
import { bundled } from "../lab/extension-build";
import { kitPart, markOf } from "../lab/extension-parts";
import type { BuiltExtension } from "../lab/extension-parts";

const VERSION = "0.7.4";
const TOOL = {
  name: "JupyterLite",
  folder: path.join(userCacheFolder, `jupyterlite-${VERSION}`),
  requirement: `jupyterlite-core==${VERSION}`,
};

const WANTED =
  /^(build\/|lab\/(index\.html|favicon|jupyter-lite)|config-utils\.js|jupyter-lite\.ipynb)/;
/** Source maps, the other apps, and fonts in the formats of old browsers. */
const UNWANTED =
  /\.map$|^build\/(consoles|edit|notebooks|repl|tree)\/|^build\/fa-.*\.(svg|eot|ttf|woff)$/;

/** JupyterLite asks for these. The extension gives students their files, so that updates can reach them. */
const EMPTY_LISTS = {
  "api/contents/all.json": { content: [] },
  "api/workspaces/all.json": {},
  "build/schemas/all_federated.json": [],
};

/** IndexedDB, or else memory. */
const STORES = ["asyncStorage", "memoryStorageDriver"];

const SWITCHED_OFF = [
  // The site has a service worker of its own.
  "@jupyterlite/application-extension:service-worker-manager",
  // One slip there would delete all of a student's work.
  "@jupyterlite/application-extension:clear-browser-data",
  // Its link would open the reader's own copy of the file.
  "@jupyterlite/application-extension:share-file",
];

async function appFiles(): Promise<FileMap> {
  const folder = outputOf(ensureTool(TOOL), [
    "-X",
    "utf8",
    "-c",
    "import jupyterlite_core; print(jupyterlite_core.__path__[0])",
  ]);
  const entries = await unpackTar(
    gunzipSync(fs.readFileSync(path.join(folder?.trim() ?? "", `jupyterlite-app-${VERSION}.tgz`))),
  );
  const files = entries.map(
    ({ header, data }) => [header.name.replace(/^package\//, ""), Buffer.from(data ?? [])] as const,
  );
  return new Map(files.filter(([name]) => WANTED.test(name) && !UNWANTED.test(name)));
}

function settingsFor(
  title: string,
  { build, config }: BuiltExtension,
  encodingsScript: string,
): object {
  const overrides = Object.entries(FIRST_SETTINGS).map(
    ([name, settings]) => [`@jupyterlab/${name.replace("/", ":")}`, settings] as const,
  );
  return {
    appName: title,
    appVersion: VERSION,
    appUrl: "./lab",
    baseUrl: "./",
    faviconUrl: "./lab/favicon.ico",
    fullLabextensionsUrl: "./extensions",
    fullStaticUrl: "./build",
    defaultKernelName: KERNEL_NAME,
    federated_extensions: [{ name: EXTENSION_NAME, ...build }],
    disabledExtensions: [...REPLACED_PLUGINS, ...SWITCHED_OFF],
    settingsOverrides: Object.fromEntries(overrides),
    // Where a browser stores nothing, the lessons still open, with a warning.
    enableMemoryStorage: true,
    contentsStorageDrivers: STORES,
    settingsStorageDrivers: STORES,
    workspacesStorageDrivers: STORES,
    [EXTENSION_NAME]: JSON.stringify(config),
    [OPTIONS.encodingsScript]: encodingsScript,
  };
}

export async function jupyterLite(title: string, extension: BuiltExtension): Promise<FileMap> {
  const files = await appFiles();
  // It must run in browsers that are too old for the rest, to tell them so.
  const entrance = bundled("kit/jupyter/site/who-is-working.tsx", {
    target: "es2019",
    loader: { ".css": "text" },
  });
  const page = textIn(files, "lab/index.html")
    .replace(/<link rel="manifest"[^>]*>/, "")
    .replace(/JupyterLite(?=<\/title>|\.\.\.| requires)/g, () => markupOf(title))
    .replace("</body>", () => `${scriptTag(entrance.code)}</body>`);
  for (const [file, bytes] of extension.files)
    files.set(`extensions/${EXTENSION_NAME}/${file}`, bytes);
  const encodings = kitPart("encodings");
  const encodingsScript = `build/encodings.${markOf(encodings)}.js`;
  files.set(encodingsScript, encodings);
  for (const [file, empty] of Object.entries(EMPTY_LISTS)) files.set(file, jsonFile(empty));
  return files.set("lab/index.html", Buffer.from(page)).set(
    "jupyter-lite.json",
    jsonFile({
      "jupyter-lite-schema-version": 0,
      "jupyter-config-data": settingsFor(title, extension, encodingsScript),
    }),
  );
}
