// All that reaches into Node's module loader is here, since tslab runs cells through `require`.
// test/full/kernel.test.ts fails on a version of Node that breaks it.
import fs from "node:fs";
import Module from "node:module";
import path from "node:path";
import { pathOf, readText } from "../../../grader/base";
import { givenFolders, host } from "../../../grader";
import { currentCourse } from "../../common/current-course";
import { findOtherPlacesWith } from "../cells/places";
import { brokenModule } from "../cells/stale-code";
import { errorIn } from "./file-errors";
import { cellCompiler } from "./tslab";

type Load = (request: string, parent: NodeJS.Module | null, ...rest: unknown[]) => unknown;

const givenModules = new Map<string, unknown>();

export function textOf(file: string): string {
  return fs.existsSync(file) ? readText(file) : "";
}

/** @param name what follows "bullseye-kit/" */
function kitModule(name: string): unknown {
  if (name === "notebook") return require("./lesson-helpers") as unknown;
  if (!givenModules.has(name)) {
    const course = currentCourse().folder;
    const folder = givenFolders(course).get(name);
    if (!folder) throw new Error(`There is no module "bullseye-kit/${name}".`);
    const [load] = host().courseModules(course, [pathOf(folder, "index.ts")], {});
    givenModules.set(name, load());
  }
  return givenModules.get(name);
}

/** Lets Node itself load TypeScript, so that cycles and index.ts work as they do anywhere else. */
export function teachNodeTypeScript(): void {
  const ts = cellCompiler();
  const compilerOptions = {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.CommonJS,
    esModuleInterop: true,
    inlineSourceMap: true,
  };
  const texts = new Map<string, string[]>();
  process.setSourceMapsEnabled(true);
  findOtherPlacesWith((file, line) => {
    const source = texts.get(file)?.[line - 1];
    const place = path.relative(process.cwd(), file).replaceAll(path.sep, "/");
    return source === undefined ? undefined : { file: place, line, source };
  });
  require.extensions[".ts"] = (module, fileName): void => {
    const error = errorIn(fileName);
    if (error) {
      module.exports = brokenModule(error);
      return;
    }
    const text = textOf(fileName);
    texts.set(fileName, text.split("\n"));
    const { outputText } = ts.transpileModule(text, { fileName, compilerOptions });
    (module as unknown as { _compile(code: string, file: string): void })._compile(
      outputText,
      fileName,
    );
  };
  const loader = Module as unknown as { _load: Load };
  const load = loader._load;
  loader._load = (request, parent, ...rest): unknown => {
    const [, name] = /^bullseye-kit\/(.+)$/.exec(request) ?? [];
    if (name) return kitModule(name);
    const isFromJavaScript = /(?<!cell)\.js$/.test(parent?.filename ?? "");
    const meant = isFromJavaScript ? request : request.replace(/^(\..*)\.js$/, "$1");
    return load(meant, parent, ...rest);
  };
}
