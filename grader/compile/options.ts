import { parse as parseJson } from "jsonc-parser";
import ts from "typescript";
import { kitFile, pathOf, readText } from "../base/files";
import type { Assignment } from "../course/assignment";
import { COURSE_FILE } from "../course/course";
import { asSettings } from "../course/project/static-settings";
import { host } from "../host";

/** What no tsconfig.json may change. The sandbox decides what there is, and unused names are a matter of style. */
const FIXED_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
  types: [],
  importHelpers: false,
  // The kit's pages set these. With them, every file of a hand-in would import Preact.
  jsx: undefined,
  jsxImportSource: undefined,
  inlineSourceMap: false,
  rootDir: undefined,
  rootDirs: undefined,
  paths: undefined,
  allowJs: true,
  checkJs: false,
  resolveJsonModule: true,
  noUnusedLocals: false,
  noUnusedParameters: false,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  verbatimModuleSyntax: false,
  allowImportingTsExtensions: true,
  noEmit: true,
};

const OF_STRICTNESS =
  /^(strict|no(Implicit|Unchecked|Property|Fallthrough)|exactOptional|useUnknown|allowUn|experimentalDecorators)/;

const known = new Map<string, ts.CompilerOptions>();

function optionsIn(file: string): ts.CompilerOptions {
  if (!host().files.exists(file)) return {};
  const { config, error } = ts.parseConfigFileTextToJson(file, readText(file)) as {
    config: { compilerOptions: unknown };
    error?: ts.Diagnostic;
  };
  const written = error ? {} : config.compilerOptions;
  const { options, errors } = ts.convertCompilerOptionsFromJson(written, host().rootFolder);
  const trouble = error ?? errors.at(0);
  if (trouble)
    throw new Error(`tsconfig.json: ${ts.flattenDiagnosticMessageText(trouble.messageText, " ")}`);
  return options;
}

/** Of a project's own tsconfig.json, only what says how strict to be. The rest is for its own build. */
function optionsOfProject(folder: string): ts.CompilerOptions {
  const written = asSettings(
    asSettings(parseJson(readText(pathOf(folder, "tsconfig.json")))).compilerOptions,
  );
  const kept = Object.entries(written).filter(
    ([name, value]) => OF_STRICTNESS.test(name) && typeof value === "boolean",
  );
  return { strict: false, ...(Object.fromEntries(kept) as ts.CompilerOptions) };
}

/** The folder whose tsconfig.json applies to an assignment's hand-ins: its starter's, or else its course's. */
export function settingsFolder({ course, name, project, studentTests }: Assignment): string {
  const hasOwn =
    project.tests.length + studentTests.length > 0 && project.files.includes("tsconfig.json");
  return hasOwn ? pathOf(course, "starter", name) : course;
}

/** @param folder a starter, or a course, whose tsconfig.json lies over the kit's */
export function compilerOptions(folder: string): ts.CompilerOptions {
  const chosen = (): ts.CompilerOptions =>
    /\/starter\/[^/]+$/.test(folder) && !host().files.exists(pathOf(folder, COURSE_FILE))
      ? optionsOfProject(folder)
      : { ...optionsIn(kitFile("tsconfig.json")), ...optionsIn(pathOf(folder, "tsconfig.json")) };
  const options = known.get(folder) ?? { ...chosen(), ...FIXED_OPTIONS };
  known.set(folder, options);
  return options;
}
