// Cuts out the part of the kit that some programs need, by following what their files name.
// So a new file or package needs no list, as long as the code that uses it names it in a plain string.
import { isBuiltin } from "node:module";
import path from "node:path";
import { packageOf } from "../../../grader";
import { readBytes, inPackage } from "../../../grader/node";
import { isBuiltIn, kitManifest, namesInKit } from "./kit-package";

export interface PartOfKit {
  files: string[];
  packages: string[];
}

/** Bundles and the sandbox's files, which are found by names that are put together. Pages' scripts are named. */
const ALWAYS = /^dist\/(?!(grader|kit|migrations|browser|pages)\/)/;
const BUNDLE = /^dist\/(?!(grader|kit|migrations)\/)/;
/** What it makes is added ready-made. */
const BUILDER = "dist/kit/jupyter/lab/extension-build.js";
const SCRIPT = /\.([cm]?js|tsx?)$/;
const ENDINGS = ["", ".js", ".ts", ".tsx", ".d.ts", "/index.js", "/index.ts"];
/** A path or a package's name. It may be given in parts, as to `path.join`. */
const NAME = /["`]([\w@./-]+)((?:", "[\w.-]+)*)["`$]/g;

function namesIn(file: string): string[] {
  const code = String(readBytes(inPackage(file)));
  return [...code.matchAll(NAME)].flatMap(([, first, rest]) => [
    first + rest.replaceAll('", "', "/"),
    first,
    ...rest.split('", "').slice(1),
  ]);
}

/** @param programs where to begin, as paths in the package */
export function partOfKit(programs: string[]): PartOfKit {
  const all = new Set(namesInKit().filter((file) => file !== BUILDER));
  const { dependencies } = kitManifest();
  const files = new Set([...programs, ...[...all].filter((file) => ALWAYS.test(file))]);
  const packages = new Set<string>();
  // This also visits the files that are added on the way.
  for (const file of files) {
    if (!SCRIPT.test(file)) continue;
    // A bundle holds its packages, and their words would be taken for names.
    const isBundle = BUNDLE.test(file);
    for (const name of new Set(namesIn(file))) {
      const beside = path.posix.join(path.posix.dirname(file), name);
      const places = /^\.\.?(\/|$)/.test(name)
        ? ENDINGS.map((ending) => beside + ending)
        : [beside, name];
      const found = places.find((place) => all.has(place));
      if (found) files.add(found);
      else if (!isBundle && !isBuiltin(name)) packages.add(packageOf(name));
    }
  }
  return {
    files: [...files],
    packages: Object.keys(dependencies).filter((name) => packages.has(name) && !isBuiltIn(name)),
  };
}
