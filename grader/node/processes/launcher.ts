// Starts the working thread from its bundle, with V8's compiled code from an earlier run.
// Node's own cache needs Node 22, and lacks the functions that are compiled on first use.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import v8 from "node:v8";
import vm from "node:vm";
import { workerData } from "node:worker_threads";
import { crc32 } from "node:zlib";
import { cacheFolder } from "../places.js";

/** A bundle's start. After each kind of work it asks that the functions which that work needs be kept. */
export type Launch = (keepCompiledCode: (work: string) => void) => void;

interface Cache {
  /** Of the bundle, since V8 itself compares only its length. */
  sourceChecksum: number;
  /** V8 trusts what it is given, and would crash on a damaged file. */
  codeChecksum: number;
  code: Buffer;
  kindsOfWork: string[];
}

const bundle = workerData as string;
const name = `${path.parse(bundle).name}-${process.version}-${process.arch}`;
const cacheFile = path.join(cacheFolder, "code", name);

function readCache(sourceChecksum: number): Cache | undefined {
  try {
    const cache = v8.deserialize(fs.readFileSync(cacheFile)) as Cache;
    const isSound = cache.codeChecksum === crc32(cache.code);
    return isSound && cache.sourceChecksum === sourceChecksum ? cache : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(cache: Cache): void {
  try {
    (require("../files") as typeof import("../files")).writeWhole(cacheFile, v8.serialize(cache));
  } catch {
    // A cache that cannot be written costs only time.
  }
}

function start(): void {
  const source = fs.readFileSync(bundle);
  const sourceChecksum = crc32(source);
  const cache = readCache(sourceChecksum);
  const script = new vm.Script(source.toString(), { filename: bundle, cachedData: cache?.code });
  const kindsOfWork = cache && !script.cachedDataRejected ? cache.kindsOfWork : [];
  const module = { exports: {} as { launch: Launch } };
  const run = script.runInThisContext() as (...scope: unknown[]) => void;
  run(module, module.exports, createRequire(bundle), bundle, path.dirname(bundle));
  module.exports.launch((work) => {
    if (kindsOfWork.includes(work)) return;
    kindsOfWork.push(work);
    const code = script.createCachedData();
    writeCache({ sourceChecksum, codeChecksum: crc32(code), code, kindsOfWork });
  });
}

start();
