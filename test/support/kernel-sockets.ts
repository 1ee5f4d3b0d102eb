// Talks to a kernel as Jupyter does, where there is no Jupyter.
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import net from "node:net";
import { Dealer, Subscriber } from "zeromq";

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => net.createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as net.AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

export async function kernelSockets() {
  const [shell_port, control_port, iopub_port, stdin_port, hb_port] = await freePorts(5);
  const connection = {
    transport: "tcp",
    ip: "127.0.0.1",
    key: randomUUID(),
    shell_port,
    control_port,
    iopub_port,
    stdin_port,
    hb_port,
  };
  const [shell, control, iopub] = [
    new Dealer({ linger: 0 }),
    new Dealer({ linger: 0 }),
    new Subscriber({ linger: 0 }),
  ];
  shell.connect(`tcp://127.0.0.1:${shell_port}`);
  control.connect(`tcp://127.0.0.1:${control_port}`);
  iopub.connect(`tcp://127.0.0.1:${iopub_port}`);
  iopub.subscribe();

  async function send(socket: Dealer, msg_type: string, content: object = {}) {
    const parts = [{ msg_id: randomUUID(), msg_type, session: "test" }, {}, {}, content].map(
      (part) => JSON.stringify(part),
    );
    await socket.send([
      "<IDS|MSG>",
      createHmac("sha256", connection.key).update(parts.join("")).digest("hex"),
      ...parts,
    ]);
    const [header, , , reply] = (await socket.receive())
      .slice(-4)
      .map((frame) => JSON.parse(String(frame)));
    return { type: header.msg_type, ...reply };
  }

  /** Gives all that a cell prints or shows. */
  async function run(code: string, onOutput?: () => void): Promise<string> {
    const replied = send(shell, "execute_request", { code });
    let output = "";
    for await (const frames of iopub) {
      const [, parent, , content] = frames.slice(-4).map((frame) => JSON.parse(String(frame)));
      if (parent.msg_type !== "execute_request") continue;
      if (content.execution_state === "idle") break;
      output +=
        content.text ??
        content.data?.["text/html"] ??
        content.data?.["text/plain"] ??
        content.evalue ??
        "";
      if (content.text) onOutput?.();
    }
    await replied;
    return output;
  }

  /** What is published before the subscription has arrived is lost, so this asks until something comes. */
  async function untilReady() {
    let isHeard = false;
    const heard = iopub.receive().then(() => (isHeard = true));
    while (!isHeard) await send(shell, "kernel_info_request");
    await heard;
  }

  return {
    connection,
    run,
    untilReady,
    interrupt: () => send(control, "interrupt_request"),
    shutDown: () => send(control, "shutdown_request", { restart: false }),
    close: () => [shell, control, iopub].forEach((socket) => socket.close()),
  };
}
