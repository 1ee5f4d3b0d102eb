// Turns the tests, and the few libraries that are ES modules, into what jest can load.
import { transformSync } from "esbuild";

function process(source: string, sourcefile: string): { code: string } {
  return transformSync(source, {
    sourcefile,
    loader: sourcefile.endsWith(".tsx") ? "tsx" : "ts",
    jsx: "automatic",
    jsxImportSource: "preact",
    format: "cjs",
    target: "es2022",
    sourcemap: "inline",
    supported: { "dynamic-import": false },
    tsconfigRaw: { compilerOptions: { strict: true } },
  });
}

export default { process };
