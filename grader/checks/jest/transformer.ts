// ts-jest, loaded only when jest's cache has no answer: it brings the whole compiler with it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import type { TsJestTransformer, TsJestTransformOptions } from "ts-jest";
import { inPackage } from "../../../kit/base/paths";

const versions = fs.readFileSync(inPackage("package.json"));
let tsJest: TsJestTransformer | undefined;

function getCacheKey(source: string, file: string): string {
  return createHash("sha1").update(versions).update(file).update(source).digest("hex");
}

function process(source: string, file: string, options: TsJestTransformOptions): { code: string } {
  // Types are checked by `npm run typecheck`, not for each hand-in.
  tsJest ??= new (require("ts-jest") as typeof import("ts-jest")).TsJestTransformer({
    tsconfig: { isolatedModules: true, noEmit: false, target: "es2022", module: "commonjs" },
    diagnostics: false,
  });
  return tsJest.process(source, file, options);
}

export default { getCacheKey, process };
