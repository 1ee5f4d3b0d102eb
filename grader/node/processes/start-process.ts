// How each of the two processes is started. docs/performance.md says what each flag saves.
import { fork } from "node:child_process";
import type { ChildProcess, ForkOptions } from "node:child_process";
import { LIMITS } from "../../limits";
import type { WorkerName } from "../../processes/worker";
import { inPackage } from "../paths";
import { flagsWithSnapshot } from "./snapshot";

const SUPERVISOR = inPackage("dist", "grader", "node", "processes", "supervisor.js");
const COMPILER = inPackage("dist", "bundles", "compiler.js");

/** Node 20 optimises much code that a worker hardly runs again. Later versions lack the flag. */
const OPTIMISE_LATER = process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : [];

/** Optimising QuickJS takes longer than one hand-in's checks do, so it waits until much code has run. */
const OPTIMISE_QUICKJS_LATER = "--wasm-tiering-budget=500000000";

/** Over a class, V8 would let garbage grow to more than what is in use. In the compiler, these would cost time. */
const SMALLER_HEAP = ["--heap-growing-percent=30", "--max-semi-space-size=8"];

/** Without an initial size for the heap, loading alone sets off several full collections. */
const FLAGS: Record<WorkerName, string[]> = {
  compiler: [
    ...OPTIMISE_LATER,
    "--initial-old-space-size=128",
    `--max-old-space-size=${LIMITS.analysisHeapMb}`,
  ],
  checks: [
    ...OPTIMISE_LATER,
    ...SMALLER_HEAP,
    OPTIMISE_QUICKJS_LATER,
    "--initial-old-space-size=64",
  ],
};

const STDIO: ForkOptions["stdio"] = ["ignore", "ignore", "pipe", "ipc"];

export function startProcess(name: WorkerName, environment: NodeJS.ProcessEnv): ChildProcess {
  // Workers use no network, and reading certificates would triple the time that Node takes to start.
  // The sandbox takes its time zone from the process, and a grade must be the same everywhere.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...environment, TZ: "UTC" };
  if (name === "checks") return fork(SUPERVISOR, { env, execArgv: FLAGS.checks, stdio: STDIO });
  // The user's own flags would not fit the snapshot.
  const withoutFlags = { ...env, NODE_OPTIONS: undefined };
  const execArgv = flagsWithSnapshot(COMPILER, FLAGS.compiler, withoutFlags);
  return fork(COMPILER, { env: withoutFlags, execArgv, stdio: STDIO });
}
