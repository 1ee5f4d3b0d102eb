// How esbuild joins the core and its libraries for a place that has no Node: a browser, or the sandbox.
import { builtinModules } from "node:module";
import type { BuildOptions } from "esbuild";

const STAND_INS = "./grader/browser/stand-ins";

/** Packages that only reach for the disk or the terminal, where we never send them. */
const UNUSED_PACKAGES = [
  "graceful-fs",
  "jiti",
  "jiti/package.json",
  "tinyglobby",
  "fdir",
  "file-entry-cache",
  "@humanfs/node",
];

const PORTED: Record<string, string> = { path: "path-browserify", buffer: "buffer" };

function standInFor(module: string): [string, string][] {
  const standIn = PORTED[module] ?? `${STAND_INS}/node.ts`;
  return [module, `node:${module}`].map((name) => [name, standIn]);
}

/** These are needed with Node too. */
export const BUNDLING_ALIASES = {
  "@jest/expect": `${STAND_INS}/jest-expect.ts`,
  // Its usual entry loads its parts in a way that no bundler can follow.
  "jsonc-parser": "jsonc-parser/lib/esm/main.js",
};

export const WITHOUT_NODE: BuildOptions = {
  platform: "browser",
  alias: {
    ...Object.fromEntries(
      builtinModules.filter((name) => name !== "string_decoder").flatMap(standInFor),
    ),
    ...Object.fromEntries(UNUSED_PACKAGES.map((name) => [name, `${STAND_INS}/node.ts`])),
    ...BUNDLING_ALIASES,
    // It is both imported and required, which would put its two builds into each bundle.
    acorn: require.resolve("acorn"),
  },
  inject: [`${STAND_INS}/globals.ts`],
  define: {
    "global": "globalThis",
    "require.resolve": "String",
    "__filename": '"/"',
    "__dirname": '"/"',
    "import.meta.url": '"file:///"',
  },
};
