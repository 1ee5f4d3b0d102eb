// How one of a course's packages becomes a script for the sandbox. None of its code runs for this.
import fs from "node:fs";
import path from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { packageOf } from "../../course/project/imports";
import type { BuildRequest } from "./load";

/** A plugin must extend the very chai that the tests use, and not a copy of it. */
function peersOf(course: string, specifier: string): string[] {
  const manifest = path.join(course, "node_modules", packageOf(specifier), "package.json");
  const { peerDependencies = {} } = JSON.parse(fs.readFileSync(manifest, "utf8")) as {
    peerDependencies?: object;
  };
  return Object.keys(peerDependencies);
}

/** Packages try for optional ones, so one that is absent matters only if it is used. */
const ABSENT_STAYS_OUT: Plugin = {
  name: "absent stays out",
  setup(build): void {
    build.onResolve({ filter: /^[^./]/ }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      // Some packages offer themselves only to `import`.
      for (const way of [kind, "import-statement"] as const) {
        const found = await build.resolve(name, { kind: way, resolveDir, pluginData: true });
        if (found.errors.length === 0) return { path: found.path, external: found.external };
      }
      return { external: true };
    });
  },
};

export function optionsForPackage({ course, files: [specifier] }: BuildRequest): BuildOptions {
  const contents = `module.exports = require(${JSON.stringify(specifier)});`;
  return {
    stdin: { contents, resolveDir: course },
    platform: "node",
    format: "cjs",
    external: ["*.node", ...peersOf(course, specifier)],
    plugins: [ABSENT_STAYS_OUT],
    define: { "import.meta.url": '"file:///"' },
    minifyWhitespace: true,
    legalComments: "inline",
  };
}
