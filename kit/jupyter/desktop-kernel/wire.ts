// Jupyter's messages, as they go over a socket.
import { createHmac, randomUUID } from "node:crypto";
import { PROTOCOL_VERSION } from "../cells/kernel-info";

/** The file that Jupyter gives a kernel at its start. */
export interface Connection extends Record<`${Channel}_port`, number> {
  transport: string;
  ip: string;
  key: string;
}

export type Channel = "shell" | "control" | "iopub" | "stdin" | "hb";

export interface Message<Content = object> {
  /** Who sent it, for the reply. */
  route: Buffer[];
  header: { msg_type: string; session?: string; username?: string };
  content: Content;
}

const DELIMITER = "<IDS|MSG>";

export function addressOf(connection: Connection, channel: Channel): string {
  const { transport, ip } = connection;
  return `${transport}://${ip}${transport === "ipc" ? "-" : ":"}${connection[`${channel}_port`]}`;
}

/** Without a key, nothing is signed. */
function signatureOf(parts: (string | Buffer)[], key: string): string {
  const hash = createHmac("sha256", key);
  for (const part of parts) hash.update(part);
  return key && hash.digest("hex");
}

/** @returns undefined for what is not signed with our key */
export function messageIn(frames: Buffer[], key: string): Message | undefined {
  const start = frames.findIndex((frame) => frame.toString() === DELIMITER);
  const [signature, ...parts] = frames.slice(start + 1, start + 6);
  if (start < 0 || parts.length < 4 || signature.toString() !== signatureOf(parts, key))
    return undefined;
  const [header, , , content] = parts.map((part) => JSON.parse(part.toString()) as never);
  return { route: frames.slice(0, start), header, content };
}

/** A message in answer to another. */
export function framesOf(
  type: string,
  content: object,
  parent: Message,
  key: string,
): (string | Buffer)[] {
  const { session, username = "" } = parent.header;
  const date = new Date().toISOString();
  const header = {
    msg_id: randomUUID(),
    msg_type: type,
    session,
    username,
    date,
    version: PROTOCOL_VERSION,
  };
  const parts = [header, parent.header, {}, content].map((part) => JSON.stringify(part));
  return [...parent.route, DELIMITER, signatureOf(parts, key), ...parts];
}

export function replyType({ header }: Message): string {
  return header.msg_type.replace(/_request$/, "_reply");
}
