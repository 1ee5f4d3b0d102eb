// Builds what the sandbox loads only on demand: the entries of its library, and Node's types.
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { Module } from "../../grader";
import { LIBRARY_PREFIX, MODULES, OUTSIDE_MODULE } from "../../grader/sandbox";
import { filesUnder, inPackage, packageRoot } from "../../grader/node";

const ENTRIES = "grader/library/entries";

/** An entry leaves other entries out, and Node's modules too, so that there is one of each. */
function built(entry: string, all: string[]): Module {
  const shared = [
    ...all.map((other) => [`./${other}`, other]),
    ...Object.entries(MODULES).flatMap(([name, other]) => [
      [name, other],
      [`${name}/`, other],
    ]),
  ].filter(([, other]) => other !== entry);
  const entryOf = Object.fromEntries(shared) as Record<string, string>;
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: packageRoot,
    stdin: {
      contents: fs.readFileSync(inPackage(ENTRIES, `${entry}.ts`)),
      loader: "ts",
      resolveDir: inPackage(ENTRIES),
    },
    external: [OUTSIDE_MODULE, ...Object.keys(entryOf)],
    define: { "global": "globalThis", "globalThis.ReadableStream": "true" },
    // In its form for browsers, this one package would look for what it is to supply.
    platform: entry === "text" ? "neutral" : "browser",
    bundle: true,
    format: "cjs",
    target: "es2022",
    // Classes keep their names, which errors and feedback show.
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const [{ imports }] = Object.values(metafile.outputs);
  const specifiers = imports.map((each) => each.path).filter((name) => name !== OUTSIDE_MODULE);
  return {
    name: LIBRARY_PREFIX + entry,
    code: outputFiles[0].text,
    imports: Object.fromEntries(specifiers.map((name) => [name, LIBRARY_PREFIX + entryOf[name]])),
  };
}

/** Without their comments they are a quarter of the size. */
function nodeTypes(): Record<string, string> {
  const folder = path.dirname(require.resolve("@types/node/package.json"));
  const files = filesUnder(folder).filter((file) => /^(?!ts\d).*\.d\.ts$/.test(file));
  const textOf = (file: string): string =>
    fs.readFileSync(path.join(folder, file), "utf8").replace(/^\s*\/\*\*[^]*?\*\/|^ +/gm, "");
  return Object.fromEntries(files.map((file) => [file, textOf(file)]));
}

export function buildLibrary(): void {
  const write = (name: string, value: object): void =>
    fs.writeFileSync(inPackage("dist", "library", `${name}.json`), JSON.stringify(value));
  const entries = filesUnder(inPackage(ENTRIES)).map((file) => path.parse(file).name);
  fs.mkdirSync(inPackage("dist", "library"), { recursive: true });
  for (const entry of entries) write(entry, built(entry, entries));
  write("node-types", nodeTypes());
}
