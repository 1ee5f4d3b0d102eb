// Keeps V8's compiled code between runs of a helper. Node's own cache needs Node 22, and lacks the functions that are compiled on first use.
import fs from "node:fs";
import Module from "node:module";
import path from "node:path";
import v8 from "node:v8";
import vm from "node:vm";
import { crc32 } from "node:zlib";
import { writeWhole } from "../files";
import { cacheFolder } from "../paths";

type Entries = Map<string, { stamp: string; code: Buffer }>;
type Compile = (this: NodeJS.Module, source: string, file: string, format?: string) => unknown;

const CHECKSUM_BYTES = 4;

const cacheFile = path.join(
  cacheFolder,
  "code",
  `${path.parse(process.argv[1]).name}-${process.version}-${process.arch}`,
);
const entries = readEntries();
const scripts = new Map<string, { stamp: string; script: vm.Script }>();
let hasNewCode = false;

/** V8 trusts what it is given, and would crash on a damaged file. */
function readEntries(): Entries {
  try {
    const bytes = fs.readFileSync(cacheFile);
    const body = bytes.subarray(CHECKSUM_BYTES);
    return bytes.readUInt32BE() === crc32(body)
      ? (v8.deserialize(body) as Entries)
      : (new Map() as Entries);
  } catch {
    return new Map();
  }
}

/** Gives undefined for what is not a plain script, such as an ES module. */
function scriptOf(source: string, file: string): vm.Script | undefined {
  try {
    // V8 itself compares only the source's length.
    const stamp = `${source.length} ${fs.statSync(file).ctimeMs}`;
    const cachedData = entries.get(file)?.stamp === stamp ? entries.get(file)?.code : undefined;
    const script = new vm.Script(Module.wrap(source), {
      filename: file,
      cachedData,
      importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
    });
    hasNewCode ||= !cachedData || script.cachedDataRejected === true;
    scripts.set(file, { stamp, script });
    return script;
  } catch {
    return undefined;
  }
}

const loader = Module.prototype as unknown as { _compile: Compile };
const compile = loader._compile;
loader._compile = function (source, file, format): unknown {
  const script = format === "module" ? undefined : scriptOf(source, file);
  if (!script) return compile.call(this, source, file, format);
  const run = script.runInThisContext() as (...args: unknown[]) => unknown;
  const require = Object.assign(
    (id: string): unknown => this.require(id),
    Module.createRequire(file),
  );
  return run.call(this.exports, this.exports, require, this, file, path.dirname(file));
};

/** Call this after real work, so that the functions which that work needs are kept too. It does nothing if all was known. */
export function keepCompiledCode(): void {
  if (!hasNewCode) return;
  hasNewCode = false;
  for (const [file, { stamp, script }] of scripts)
    entries.set(file, { stamp, code: script.createCachedData() });
  const body = v8.serialize(entries);
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(body));
  try {
    writeWhole(cacheFile, Buffer.concat([checksum, body]));
  } catch {
    // A cache that cannot be written costs only time.
  }
}
