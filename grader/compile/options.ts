import ts from "typescript";
import { kitFile, pathOf, readText } from "../base/files";
import { host } from "../host";

/** What no tsconfig.json may change. The sandbox decides what there is, and unused names are a matter of style. */
const FIXED_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
  types: [],
  importHelpers: false,
  inlineSourceMap: false,
  rootDir: undefined,
  rootDirs: undefined,
  paths: undefined,
  checkJs: false,
  noUnusedLocals: false,
  noUnusedParameters: false,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  verbatimModuleSyntax: false,
  allowImportingTsExtensions: true,
  noEmit: true,
};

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

/** The kit's tsconfig.json, and the course's over it, as they apply to a hand-in. */
export function compilerOptions(course: string): ts.CompilerOptions {
  const options = known.get(course) ?? {
    ...optionsIn(kitFile("tsconfig.json")),
    ...optionsIn(pathOf(course, "tsconfig.json")),
    ...FIXED_OPTIONS,
  };
  known.set(course, options);
  return options;
}
