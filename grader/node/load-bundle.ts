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
  /** Call this after each kind of work, to keep the functions which that work needs. */
  keepCompiledCode(this: void, work: string): void;
}

interface Cache {
  /** Of the bundle, since V8 itself compares only its length. */
  sourceChecksum: number;
  /** V8 trusts what it is given, and would crash on a damaged file. */
  codeChecksum: number;
  code: Buffer;
  kindsOfWork: string[];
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
  const kindsOfWork = cache && !script.cachedDataRejected ? cache.kindsOfWork : [];
  const module = { exports: {} as Exports };
  const run = script.runInThisContext() as (...scope: unknown[]) => void;
  run(module, module.exports, createRequire(bundle), bundle, path.dirname(bundle));

  function keepCompiledCode(work: string): void {
    if (kindsOfWork.includes(work)) return;
    kindsOfWork.push(work);
    const code = script.createCachedData();
    writeCache(cacheFile, { sourceChecksum, codeChecksum: crc32(code), code, kindsOfWork });
  }
  return { exports: module.exports, keepCompiledCode };
}
