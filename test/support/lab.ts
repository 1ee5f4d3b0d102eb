import { spawn } from "node:child_process";
import { once } from "node:events";
import { inPackage } from "../../kit/base/paths";
import { userEnvironment } from "./kit";

/** Starts a command that prints an address and runs until it is stopped. */
export async function serving(args: string[], env: NodeJS.ProcessEnv = {}, program = inPackage("bin", "bullseye.js"), cwd?: string) {
  const child = spawn(process.execPath, [program, ...args], { env: userEnvironment(env), cwd });
  let output = "";
  const address = await new Promise<URL>((resolve, reject) => {
    child.stderr.on("data", (data) => (output += data));
    child.stdout.on("data", (data) => {
      const found = /http:\S+(?=\n)/.exec((output += data));
      if (found) resolve(new URL(found[0]));
    });
    child.on("exit", () => reject(new Error(output)));
  });
  return { address, output, stop: () => (child.kill("SIGTERM") ? once(child, "exit") : Promise.resolve([])) };
}
