// A process between `start` and JupyterLab. It shuts JupyterLab down when `start` lets go of it or dies,
// and it is out of reach of the terminal's Ctrl-C, which would meet a shutdown that has already begun.
import { spawn } from "node:child_process";

/** What JupyterLab gets to end its kernels in. Should it be killed instead, they notice and end themselves. */
const GRACE_MS = 10_000;

const [program, ...args] = process.argv.slice(2);
const lab = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"], windowsHide: true });
let address: string | undefined;

async function shutDown(): Promise<void> {
  setTimeout(() => lab.kill("SIGKILL"), address ? GRACE_MS : 0);
  const headers = { authorization: `token ${process.env.JUPYTER_TOKEN}` };
  // Windows has no signal that asks a program to stop.
  if (address)
    await fetch(new URL("/api/shutdown", address), { method: "POST", headers }).catch(
      () => undefined,
    );
}

// Once `start` has gone, nobody reads this.
process.stderr.on("error", () => undefined);
lab.stderr.on("data", (data: Buffer) => process.stderr.write(data));
lab.on("error", (error) => process.stderr.write(error.message, () => process.exit(1)));
lab.on("exit", (status) => process.stderr.write("", () => process.exit(status ?? 0)));
process.on("message", (message: string) => void (address = message));
process.once("disconnect", () => void shutDown()).on("SIGTERM", () => void shutDown());
