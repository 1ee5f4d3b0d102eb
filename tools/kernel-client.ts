// Runs cells on a kernel of a running JupyterLab, through Jupyter's own protocol. The tests and the benchmark use this.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";

export interface CellResult {
  status: string;
  /** What it printed, and its value. */
  stdout: string;
  /** What is shown in red. */
  stderr: string;
  /** Each rich output, by media type. */
  displays: Record<string, string>[];
  /** The words of the HTML outputs. */
  shown: string;
}

export interface Kernel {
  run(code: string, onOutput?: () => void, onStart?: () => void): Promise<CellResult>;
  interrupt(): Promise<unknown>;
  close(): Promise<void>;
}

interface Message {
  parent_header: { msg_id?: string };
  msg_type: string;
  content: {
    name: "stdout" | "stderr";
    text: string;
    data: Record<string, string>;
    status: string;
    traceback: string[];
    execution_state?: string;
  };
}

function runCell(
  socket: WebSocket,
  session: string,
  code: string,
  onOutput?: () => void,
  onStart?: () => void,
): Promise<CellResult> {
  const header = {
    msg_id: randomUUID(),
    msg_type: "execute_request",
    session,
    username: "",
    version: "5.3",
  };
  const result: CellResult = { status: "", stdout: "", stderr: "", displays: [], shown: "" };
  let isIdle = false;
  return new Promise((resolve) => {
    const listen = (data: Buffer): void => {
      const {
        parent_header: parent,
        msg_type: type,
        content,
      } = JSON.parse(data.toString()) as Message;
      if (parent.msg_id !== header.msg_id) return;
      if (type === "execute_input") onStart?.();
      if (type === "stream") result[content.name] += content.text;
      if (type === "execute_result") result.stdout += `${content.data["text/plain"]}\n`;
      if (type === "error") result.stderr += `${content.traceback.join("\n")}\n`;
      if (type === "stream" || type === "display_data") onOutput?.();
      // Our helpers update only what they showed last.
      if (type === "update_display_data") result.displays.pop();
      if (type.endsWith("display_data")) result.displays.push(content.data);
      if (type === "execute_reply") result.status = content.status;
      isIdle ||= content.execution_state === "idle";
      if (!isIdle || !result.status) return;
      socket.off("message", listen);
      result.shown = result.displays
        .map((shown) => shown["text/html"] ?? "")
        .join(" ")
        .replace(/<style>[^]*?<\/style>|<[^>]*>/g, " ")
        .replace(/\s+/g, " ");
      resolve(result);
    };
    socket.on("message", listen);
    socket.send(
      JSON.stringify({
        header,
        parent_header: {},
        metadata: {},
        channel: "shell",
        content: { code, silent: false },
      }),
    );
  });
}

/** @param lab the address that `start` prints, with its token */
export async function openKernel(lab: URL): Promise<Kernel> {
  const api = (route: string, method: string): Promise<Response> =>
    fetch(`${lab.origin}/api/kernels${route}${lab.search}`, {
      method,
      body: method === "POST" ? "{}" : undefined,
    });
  const { id } = (await (await api("", "POST")).json()) as { id: string };
  const socket = new WebSocket(`ws://${lab.host}/api/kernels/${id}/channels${lab.search}`);
  await once(socket, "open");
  return {
    run: (code, onOutput, onStart) => runCell(socket, id, code, onOutput, onStart),
    interrupt: () => api(`/${id}/interrupt`, "POST"),
    async close(): Promise<void> {
      socket.close();
      await api(`/${id}`, "DELETE");
    },
  };
}
