// Makes Node the core's host. Every program that grades imports this first.
import fs from "node:fs";
import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setHost } from "../host";
import { cache } from "./cache";
import { bundledPackage, courseModules, pageScript } from "./course-code/load";
import { diskFolder } from "./disk-folder";
import { packageRoot } from "./paths";
import { WorkerProcess } from "./processes/worker-process";
import { beginTask, deadlineIn } from "./processor-time";
import { renderer } from "./renderer";

/** The first byte is 0, and each other one equals the one before it. */
function isBlank(bytes: Uint8Array): boolean {
  return !bytes[0] && Buffer.compare(bytes.subarray(1), bytes.subarray(0, -1)) === 0;
}

function typeScriptLibrary(name: string): string | undefined {
  const file = path.join(path.dirname(require.resolve("typescript")), name);
  // Only their comments go beyond ASCII, and this takes half the memory.
  return fs.existsSync(file) ? fs.readFileSync(file, "latin1") : undefined;
}

function onUncaught(listener: (error: unknown) => void): () => void {
  process.on("unhandledRejection", listener).on("uncaughtException", listener);
  return () => void process.off("unhandledRejection", listener).off("uncaughtException", listener);
}

setHost({
  files: diskFolder(""),
  clock: { deadlineIn, beginTask, nextTurn },
  cache,
  quickJsFile: "dist/quickjs-inlined.wasm",
  renderer,
  isBlank,
  kitFolder: packageRoot,
  rootFolder: process.platform === "win32" ? "C:/" : "/",
  typeScriptLibrary,
  courseModules,
  pageScript,
  bundledPackage,
  newWorker: (name, environment) => new WorkerProcess(name, environment),
  onUncaught,
});
