// Joins files of a course, and all of the course's that they import, into one script.
// It is a program of its own, so that the caller can wait for it, and keeps no esbuild running.
import "../host";
import fs from "node:fs";
import { builtinModules } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import type { BuildFailure, BuildOptions, Plugin } from "esbuild";
import { adviceOnImport } from "../../../migrations/imports";
import { messageOf } from "../../base/errors";
import { BROWSER_PLACES } from "../../browser/places";
import { givenFolders } from "../../course/course";
import { inPackage } from "../paths";
import { optionsForPackage } from "./build-package";
import type { BuildRequest, Built } from "./load";

/** The framework's modules that a page may import. On Node, whoever runs the script provides them. */
const IN_PAGES: Record<string, string> = {
  "basics": inPackage("grader", "base", "api.ts"),
  "game-page": inPackage("kit", "game-host", "page", "api.ts"),
};

function publicNames({ course, platform }: BuildRequest): Plugin {
  return {
    name: "public names",
    setup({ onResolve }): void {
      onResolve({ filter: /^bullseye-kit\// }, (args) => {
        const name = args.path.slice("bullseye-kit/".length);
        const given = givenFolders(course).get(name);
        if (given) return { path: path.resolve(given, "index.ts") };
        return platform === "browser" ? { path: IN_PAGES[name] } : { external: true };
      });
    },
  };
}

/** A file that reads others beside it must know its own place. The first line is shared, so that line numbers stay true. */
function ownPlaces({ course, platform }: BuildRequest): Plugin {
  const placeOf = (file: string): string =>
    platform === "node"
      ? file
      : path.posix.join(BROWSER_PLACES.course, ...path.relative(course, file).split(path.sep));
  return {
    name: "own places",
    setup({ onLoad }): void {
      onLoad({ filter: /\.tsx?$/ }, ({ path: file }) => {
        const source = fs.readFileSync(file, "utf8");
        if (!/\b__(dir|file)name\b/.test(source)) return undefined;
        const place = JSON.stringify([path.dirname(file), file].map(placeOf));
        return {
          loader: "default",
          contents: `const [__dirname, __filename] = ${place}; ${source}`,
        };
      });
    },
  };
}

function optionsFor({ course, files, platform }: BuildRequest): BuildOptions {
  if (platform === "browser") {
    const nodePaths = module.paths;
    return { entryPoints: files, format: "iife", minifyWhitespace: true, nodePaths };
  }
  const loaders = files.map((file) => `() => require(${JSON.stringify(file)})`);
  const contents = `module.exports = [${loaders.join()}];`;
  const script: BuildOptions = { stdin: { contents, resolveDir: course }, format: "cjs" };
  if (platform === "node") return { ...script, packages: "external" };
  const external = ["@jest/globals", "node:*", ...builtinModules];
  return { ...script, external, minifyWhitespace: true, nodePaths: module.paths };
}

async function built(request: BuildRequest): Promise<Built> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: request.course,
    platform: request.platform === "node" ? "node" : "browser",
    plugins: [publicNames(request), ownPlaces(request)],
    tsconfigRaw: { compilerOptions: { strict: true } },
    jsx: "automatic",
    jsxImportSource: "preact",
    target: "es2022",
    supported: { "dynamic-import": false },
    bundle: true,
    logLevel: "silent",
    ...(request.platform === "sandbox" ? optionsForPackage(request) : optionsFor(request)),
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(metafile.inputs).map((file) => path.resolve(request.course, file));
  const [{ imports }] = Object.values(metafile.outputs);
  return {
    code: outputFiles[0].text,
    imports: [...new Set(imports.map((each) => each.path))],
    inputs: [...inputs.filter(fs.existsSync), __filename],
  };
}

function troubleIn(failure: unknown): string {
  const { location, text } = (failure as Partial<BuildFailure>).errors?.at(0) ?? {};
  if (!location) return messageOf(failure);
  const advice = adviceOnImport(/^Could not resolve "(.*)"/.exec(text ?? "")?.[1] ?? "");
  return `${location.file}, line ${location.line}: ${text}${advice ? `. ${advice}` : ""}`;
}

built(JSON.parse(fs.readFileSync(0, "utf8")) as BuildRequest).then(
  (script) => process.stdout.write(JSON.stringify(script)),
  (failure) => process.stderr.write(troubleIn(failure), () => process.exit(1)),
);
