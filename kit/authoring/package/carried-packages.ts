// Some packages take megabytes to install, of which the kit runs a small part.
// An edition's kit carries that part in dist/node_modules/, where Node and esbuild find it by its usual name.
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { Platform } from "esbuild";
import { digest, readText } from "../../../grader/base";
import { inPackage, packageRoot } from "../../../grader/node";
import type { FileMap } from "../../common/file-map";
import { kept } from "../../common/kept";

/**
 * By their names, or by their scopes. A scope becomes one script, since its packages share classes.
 * What a game's page may import must be built for the browser, and Node runs that build too.
 */
const CARRIED = new Map<string, Platform>([
  ["@csstools", "browser"],
  ["@jitl", "node"],
  ["@noble", "browser"],
  ["@stylistic", "node"],
  ["@typescript-eslint", "node"],
  ["fast-png", "browser"],
  ["fflate", "browser"],
  ["jschardet", "browser"],
  ["markdown-it", "browser"],
  ["preact-render-to-string", "browser"],
  ["quickjs-emscripten-core", "node"],
  ["tar", "node"],
]);
/** These are installed, and there must be only one of each. */
const SHARED = ["eslint", "preact", "typescript"];
const FOLDER = "dist/node_modules";
const REQUIRE = /\brequire\("([\w@./-]+)"\)/g;

function groupOf(specifier: string): string {
  return specifier.split("/")[0];
}

export function isCarried(specifier: string): boolean {
  return CARRIED.has(groupOf(specifier));
}

/** @param inputs the files of packages that went into a script */
function licencesOf(inputs: string[]): string {
  const folders = inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const texts = [...new Set(folders)].sort().flatMap((place) => {
    const folder = path.resolve(packageRoot, place);
    const names = fs.readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const title = place.replace(/^.*node_modules\//, "");
    return names.map((name) => `${title}\n${readText(path.join(folder, name))}`);
  });
  return texts.join("\n").replace(/^/gm, "// ");
}

/** It exports a function for each specifier, which loads that. */
function scriptFor(group: string, specifiers: string[]): string {
  const loaders = specifiers.map((name) => `"${name}": () => require("${name}")`);
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: packageRoot,
    stdin: { contents: `module.exports = { ${loaders.join()} };`, resolveDir: inPackage() },
    bundle: true,
    platform: CARRIED.get(group),
    format: "cjs",
    target: "es2022",
    external: SHARED,
    minifyWhitespace: true,
    minifyIdentifiers: true,
    define: { "import.meta.url": "__filename" },
    logLevel: "error",
    metafile: true,
    write: false,
  });
  return outputFiles[0].text + licencesOf(Object.keys(metafile.inputs));
}

function keptScriptFor(group: string, specifiers: string[]): Buffer {
  const name = `carried-${digest(Buffer.from(specifiers.join()))}`;
  return kept(name, () => scriptFor(group, specifiers));
}

/** @returns the files that stand for the carried packages which these files of the kit require */
export function carriedBy(files: FileMap): FileMap {
  const required = [...files]
    .filter(([name]) => /^dist\/.*\.js$/.test(name))
    .flatMap(([, code]) => [...String(code).matchAll(REQUIRE)].map(([, specifier]) => specifier));
  const specifiers = [...new Set(required.filter(isCarried))].sort();
  const carried: FileMap = new Map();
  for (const group of new Set(specifiers.map(groupOf))) {
    const own = specifiers.filter((specifier) => groupOf(specifier) === group);
    const script = `${group}.carried.js`;
    carried.set(`${FOLDER}/${script}`, keptScriptFor(group, own));
    for (const specifier of own) {
      const way = path.posix.relative(path.posix.dirname(specifier), script);
      const code = `module.exports = require("./${way}")["${specifier}"]();\n`;
      carried.set(`${FOLDER}/${specifier.replace(/\.js$/, "")}.js`, Buffer.from(code));
    }
  }
  return carried;
}
