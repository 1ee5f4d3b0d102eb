import { spawn } from "node:child_process";
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { inPackage } from "../../grader/node/paths";
import { userEnvironment } from "./kit";

export function addressOf(child: ChildProcessWithoutNullStreams) {
  let output = "";
  return new Promise<{ address: URL; output: string }>((resolve, reject) => {
    child.stderr.on("data", (data) => (output += data));
    child.stdout.on("data", (data) => {
      const found = /http:\S+(?=\n)/.exec((output += data));
      if (found) resolve({ address: new URL(found[0]), output });
    });
    child.on("exit", () => reject(new Error(output)));
  });
}

/** Starts a command that prints an address and runs until it is stopped. */
export async function serving(
  args: string[],
  env: NodeJS.ProcessEnv = {},
  program = inPackage("bin", "bullseye.js"),
  cwd?: string,
) {
  const child = spawn(process.execPath, [program, ...args], { env: userEnvironment(env), cwd });
  return {
    ...(await addressOf(child)),
    stop: (signal: NodeJS.Signals = "SIGTERM") =>
      child.kill(signal) ? once(child, "exit") : Promise.resolve([]),
  };
}
