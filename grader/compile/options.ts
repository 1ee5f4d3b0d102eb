import ts from "typescript";
import { readText } from "../node/files";
import { inPackage, packageRoot } from "../node/paths";

function readOptions(): ts.CompilerOptions {
  const file = inPackage("tsconfig.json");
  const { config, error } = ts.parseConfigFileTextToJson(file, readText(file)) as {
    config: { compilerOptions: unknown };
    error?: ts.Diagnostic;
  };
  const { options, errors } = ts.convertCompilerOptionsFromJson(
    error ? {} : config.compilerOptions,
    packageRoot,
  );
  const trouble = error ?? errors.at(0);
  if (trouble)
    throw new Error(`tsconfig.json: ${ts.flattenDiagnosticMessageText(trouble.messageText, " ")}`);
  // Game rules know nothing of Node, and unused names are a matter of style.
  return {
    ...options,
    types: [],
    rootDir: undefined,
    paths: undefined,
    checkJs: false,
    noUnusedLocals: false,
    noUnusedParameters: false,
  };
}

/** The kit's tsconfig.json, as it applies to a hand-in. */
export const compilerOptions: ts.CompilerOptions = readOptions();
