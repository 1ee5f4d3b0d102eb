// ts-jest, loaded only when jest's cache has no answer: it brings the whole compiler with it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import type { TsJestTransformer, TsJestTransformOptions } from "ts-jest";
import { inPackage } from "../../node/paths";

const versions = [inPackage("package.json"), __filename]
  .map((file) => fs.readFileSync(file, "utf8"))
  .join();
let tsJest: TsJestTransformer | undefined;

function getCacheKey(source: string, file: string): string {
  return createHash("sha1").update(versions).update(file).update(source).digest("hex");
}

/**
 * Each hand-in gets fresh modules, so that nothing carries over. Making them all from the function that was
 * compiled first lets V8 keep its optimised code for the loops over pixels.
 */
function reusable(code: string, key: string): string {
  const scope = "module, exports, require, __dirname, __filename";
  return `((globalThis.moduleMakers ??= {})["${key}"] ??= function (${scope}) {${code}\n}).call(this, ${scope});`;
}

function process(source: string, file: string, options: TsJestTransformOptions): { code: string } {
  // Types are checked by `npm run typecheck`, not for each hand-in.
  tsJest ??= new (require("ts-jest") as typeof import("ts-jest")).TsJestTransformer({
    tsconfig: { isolatedModules: true, noEmit: false, target: "es2022", module: "commonjs" },
    diagnostics: false,
  });
  return { code: reusable(tsJest.process(source, file, options).code, getCacheKey(source, file)) };
}

export default { getCacheKey, process };
