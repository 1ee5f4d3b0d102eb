// Runs cells in the course's kernel as JupyterLab would, without JupyterLab or Python.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import net from "node:net";
import { Dealer } from "zeromq";
import { writeWhole } from "../../../grader/node";
import { addressOf, framesOf, messageIn } from "../desktop-kernel/wire";
import type { Connection } from "../desktop-kernel/wire";

/** Long enough for a lesson's heaviest cell on a busy computer. */
const CELL_MINUTES = 5;

export interface Kernel {
  /** @returns what went wrong, if anything did */
  run(code: string): Promise<{ trouble?: string; isAlive: boolean }>;
  stop(): Promise<void>;
}

async function newConnection(): Promise<Connection> {
  const servers = Array.from({ length: 5 }, () => net.createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const [shell_port, control_port, iopub_port, stdin_port, hb_port] = servers.map(
    (server) => (server.address() as net.AddressInfo).port,
  );
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  const ports = { shell_port, control_port, iopub_port, stdin_port, hb_port };
  return { transport: "tcp", ip: "127.0.0.1", key: randomUUID(), ...ports };
}

/** @param work the kernel's work/ folder, beside which it gets a file */
export async function startKernel(course: string, work: string, lesson: string): Promise<Kernel> {
  const connection = await newConnection();
  const file = `${work}-${connection.shell_port}.json`;
  writeWhole(file, JSON.stringify(connection));
  const kernel = spawn(process.execPath, [require.resolve("../desktop-kernel/main"), file], {
    cwd: work,
    env: { ...process.env, BULLSEYE_COURSE: course, BULLSEYE_WORK: work, JPY_SESSION_NAME: lesson },
    stdio: "ignore",
  });
  const ended = once(kernel, "exit");
  const shell = new Dealer({ linger: 0, receiveTimeout: CELL_MINUTES * 60_000 });
  shell.connect(addressOf(connection, "shell"));
  const sender = { route: [], header: { msg_type: "", session: connection.key }, content: {} };
  const replyTo = async (code: string): ReturnType<Kernel["run"]> => {
    const request = { code, stop_on_error: false };
    await shell.send(framesOf("execute_request", request, sender, connection.key));
    const reply = messageIn(await shell.receive(), connection.key);
    const { traceback } = reply?.content as { traceback?: string[] };
    return { trouble: traceback?.join("\n"), isAlive: true };
  };
  return {
    run: (code) =>
      Promise.race([
        replyTo(code).catch(() => ({
          trouble: `It did not finish in ${CELL_MINUTES} minutes.`,
          isAlive: false,
        })),
        ended.then(() => ({ trouble: "The kernel stopped.", isAlive: false })),
      ]),
    async stop(): Promise<void> {
      shell.close();
      kernel.kill("SIGKILL");
      await ended;
    },
  };
}
