// Loads a file of dist/bundles/, with V8's compiled code from an earlier run.
// Node's own cache needs Node 22, and lacks the functions that are compiled on first use.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import v8 from "node:v8";
import vm from "node:vm";
import { crc32 } from "node:zlib";
import { cacheFolder } from "./places.js";

export interface LoadedBundle<Exports> {
  exports: Exports;
  /** Call this after its usual work, to keep the functions which that work needs. */
  keepCompiledCode(this: void): void;
}

interface Cache {
  /** Of the bundle, since V8 itself compares only its length. */
  sourceChecksum: number;
  /** V8 trusts what it is given, and would crash on a damaged file. */
  codeChecksum: number;
  code: Buffer;
}

function readCache(file: string, sourceChecksum: number): Cache | undefined {
  try {
    const cache = v8.deserialize(fs.readFileSync(file)) as Cache;
    const isSound = cache.codeChecksum === crc32(cache.code);
    return isSound && cache.sourceChecksum === sourceChecksum ? cache : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file: string, cache: Cache): void {
  try {
    (require("./files") as typeof import("./files")).writeWhole(file, v8.serialize(cache));
  } catch {
    // A cache that cannot be written costs only time.
  }
}

export function loadBundle<Exports>(bundle: string): LoadedBundle<Exports> {
  const name = `${path.parse(bundle).name}-${process.version}-${process.arch}`;
  const cacheFile = path.join(cacheFolder, "code", name);
  const source = fs.readFileSync(bundle);
  const sourceChecksum = crc32(source);
  const cache = readCache(cacheFile, sourceChecksum);
  const script = new vm.Script(source.toString(), { filename: bundle, cachedData: cache?.code });
  let isKept = cache !== undefined && !script.cachedDataRejected;
  const module = { exports: {} as Exports };
  const run = script.runInThisContext() as (...scope: unknown[]) => void;
  run(module, module.exports, createRequire(bundle), bundle, path.dirname(bundle));

  function keepCompiledCode(): void {
    if (isKept) return;
    isKept = true;
    const code = script.createCachedData();
    writeCache(cacheFile, { sourceChecksum, codeChecksum: crc32(code), code });
  }
  return { exports: module.exports, keepCompiledCode };
}
