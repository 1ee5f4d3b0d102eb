// Real JupyterLab, started as a student starts it, and its kernels through Jupyter's own protocol.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { inPackage } from "../../kit/base/paths";
import { userEnvironment } from "./kit";

export interface CellResult {
  status: string;
  stdout: string;
  stderr: string;
  /** Each rich output, by media type. */
  displays: Record<string, string>[];
  /** The words of the HTML outputs. */
  shown: string;
}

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

export async function openKernel(lab: URL) {
  const api = (route: string, method: string) => fetch(`${lab.origin}/api/kernels${route}${lab.search}`, { method, body: method === "POST" ? "{}" : undefined });
  const { id } = await (await api("", "POST")).json() as { id: string };
  const socket = new WebSocket(`ws://${lab.host}/api/kernels/${id}/channels${lab.search}`);
  await once(socket, "open");
  const run = (code: string, onOutput?: () => void) => new Promise<CellResult>((resolve) => {
    const header = { msg_id: randomUUID(), msg_type: "execute_request", session: id, username: "", version: "5.3" };
    const result: CellResult = { status: "", stdout: "", stderr: "", displays: [], shown: "" };
    let isIdle = false;
    const listen = (data: Buffer) => {
      const { parent_header: parent, msg_type: type, content } = JSON.parse(data.toString());
      if (parent.msg_id !== header.msg_id) return;
      if (type === "stream") result[content.name as "stdout"] += content.text;
      if (type === "stream") onOutput?.();
      if (type.endsWith("display_data")) result.displays.push(content.data);
      if (type === "execute_reply") result.status = content.status;
      isIdle ||= content.execution_state === "idle";
      if (!isIdle || !result.status) return;
      socket.off("message", listen);
      result.shown = result.displays.map((shown) => shown["text/html"] ?? "").join(" ").replace(/<style>[^]*?<\/style>|<[^>]*>/g, " ").replace(/\s+/g, " ");
      // After an error, tslab drops the cells that arrive within 200 ms.
      setTimeout(() => resolve(result), result.status === "ok" ? 0 : 300);
    };
    socket.on("message", listen);
    socket.send(JSON.stringify({ header, parent_header: {}, metadata: {}, channel: "shell", content: { code, silent: false } }));
  });
  return {
    run,
    interrupt: () => api(`/${id}/interrupt`, "POST"),
    async close() {
      socket.close();
      await api(`/${id}`, "DELETE");
    },
  };
}
