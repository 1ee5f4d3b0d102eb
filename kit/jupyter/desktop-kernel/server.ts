// The kernel's side of Jupyter's protocol: it answers requests one at a time, and publishes what cells show.
import { setTimeout as sleep } from "node:timers/promises";
import { Publisher, Router } from "zeromq";
import pLimit from "p-limit";
import { endProcess } from "../../../grader/node";
import { CellOutput } from "../cells/cell-output";
import { isUnfinished } from "../cells/cell-syntax";
import { KERNEL_INFO } from "../cells/kernel-info";
import type { Asked, CellSession } from "../cells/cell-session";
import { forgetStop, whileSending } from "./interruption";
import { sendDisplaysTo } from "./displays";
import { notebookCells } from "./files-on-disk";
import { addressOf, framesOf, messageIn, replyType } from "./wire";
import type { Connection, Message } from "./wire";

interface Execution {
  code: string;
  silent?: boolean;
  store_history?: boolean;
  stop_on_error?: boolean;
}

/** Long enough for the requests that were sent during a cell to come in. */
const SETTLING_MS = 30;

/** From now on, all that this process prints is this cell's. */
function capture(output: CellOutput): void {
  for (const stream of ["stdout", "stderr"] as const) {
    process[stream].write = (chunk: string | Uint8Array): boolean => {
      const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
      whileSending(() => output.write(stream, text));
      return true;
    };
  }
}

export class Server {
  // By default a socket takes about 500 messages at a time, and loses the rest.
  private readonly iopub = new Publisher({ sendTimeout: 0, sendHighWaterMark: 0 });
  private readonly shell = new Router({ sendTimeout: 0, sendHighWaterMark: 0 });
  private readonly stdin = new Router();
  private readonly waiting = new Set<Message>();
  private readonly aborted = new WeakSet<Message>();
  private count = 0;

  public constructor(
    private readonly connection: Connection,
    private readonly session: CellSession,
  ) {}

  public async serve(): Promise<void> {
    for (const channel of ["iopub", "stdin", "shell"] as const)
      await this[channel].bind(addressOf(this.connection, channel));
    const inTurn = pLimit(1);
    for await (const frames of this.shell) {
      const message = messageIn(frames, this.connection.key);
      if (!message) continue;
      this.waiting.add(message);
      void inTurn(() => this.handle(message));
    }
  }

  private publish(type: string, content: object, parent: Message): void {
    void this.iopub.send(
      framesOf(type, content, { ...parent, route: [Buffer.from(type)] }, this.connection.key),
    );
  }

  private async handle(message: Message): Promise<void> {
    this.waiting.delete(message);
    this.publish("status", { execution_state: "busy" }, message);
    const reply = await this.replyTo(message).catch((error: Error) => ({
      status: "error",
      ename: error.name,
      evalue: error.message,
      traceback: [],
    }));
    if (reply)
      await this.shell.send(framesOf(replyType(message), reply, message, this.connection.key));
    this.publish("status", { execution_state: "idle" }, message);
    if (message.header.msg_type === "shutdown_request") setTimeout(endProcess, SETTLING_MS);
  }

  /** @returns undefined for a message that this kernel has no use for */
  private async replyTo(message: Message): Promise<object | undefined> {
    const { content } = message as Message<Asked>;
    switch (message.header.msg_type) {
      case "execute_request":
        return this.aborted.has(message)
          ? { status: "aborted" }
          : this.execute(message as Message<Execution>);
      case "kernel_info_request":
        return KERNEL_INFO;
      case "complete_request":
        return this.session.complete(content);
      case "inspect_request":
        return this.session.inspect(content);
      case "is_complete_request":
        return isUnfinished(content.code)
          ? { status: "incomplete", indent: "" }
          : { status: "complete" };
      case "comm_info_request":
        return { status: "ok", comms: {} };
      case "history_request":
        return { status: "ok", history: [] };
      case "shutdown_request":
        return { ...content, status: "ok" };
      default:
        return undefined;
    }
  }

  private async execute(message: Message<Execution>): Promise<object> {
    const { code, silent = false, store_history = true, stop_on_error = true } = message.content;
    const tell = (type: string, content: object): void =>
      void (silent || this.publish(type, content, message));
    const output = new CellOutput((name, text) => tell("stream", { name, text }));
    const display = (data: object, isUpdate: boolean): void => {
      if (output.admits(data, isUpdate))
        tell(isUpdate ? "update_display_data" : "display_data", data);
    };
    if (store_history && !silent) this.count++;
    const counted = { execution_count: this.count };
    forgetStop();
    tell("execute_input", { ...counted, code });
    capture(output);
    sendDisplaysTo((data, isUpdate) => whileSending(() => display(data, isUpdate)));

    const { value, error } = await this.session.execute(code, this.count, notebookCells());
    output.finish();
    if (value) tell("execute_result", { ...counted, ...value });
    if (!error) return { ...counted, status: "ok", user_expressions: {}, payload: [] };
    tell("error", error);
    if (stop_on_error && !silent) {
      await sleep(SETTLING_MS);
      for (const later of this.waiting) this.aborted.add(later);
    }
    return { ...counted, ...error, status: "error" };
  }
}
