// ZeroMQ's protocol on one connection, as far as Jupyter uses it: ZMTP 3.0 without encryption (https://rfc.zeromq.org/spec/23/).
// The zeromq package would add 41 MB of binaries to every edition.
import type { Socket } from "node:net";

export type Frames = (string | Uint8Array)[];
export type SocketType = "ROUTER" | "PUB" | "REP";

export interface Listener {
  /** Nothing may be sent before this. @param identity the name that the other side gave itself, or nothing */
  onReady(identity: Buffer): void;
  onMessage(frames: Buffer[]): void;
}

/** It yields the number of bytes that it needs next, and is resumed with them. */
type Reader = Generator<number, never, Buffer>;

const FLAG = { more: 1, long: 2, command: 4 };
const LONGEST_SHORT_FRAME = 255;
const GREETING = Buffer.alloc(64);
// The signature, the version, and the kind of encryption.
GREETING.write("\xff\0\0\0\0\0\0\0\0\x7f\x03\0NULL", "latin1");
const READY = "\x05READY";

function frame(flags: number, content: Frames[number]): Buffer {
  const body = Buffer.from(content);
  if (body.length <= LONGEST_SHORT_FRAME)
    return Buffer.concat([Buffer.of(flags, body.length), body]);
  const head = Buffer.alloc(9, flags | FLAG.long);
  head.writeBigUInt64BE(BigInt(body.length), 1);
  return Buffer.concat([head, body]);
}

function readyCommand(type: SocketType): Buffer {
  const length = String.fromCharCode(0, 0, 0, type.length);
  return frame(FLAG.command, `${READY}\x0bSocket-Type${length}${type}`);
}

/** @param properties names and values, each after its length */
function identityIn(properties: Buffer): Buffer {
  for (let start = 0; start < properties.length;) {
    const nameEnd = start + 1 + properties[start];
    const end = nameEnd + 4 + properties.readUInt32BE(nameEnd);
    const name = properties.toString("latin1", start + 1, nameEnd);
    if (name.toLowerCase() === "identity") return properties.subarray(nameEnd + 4, end);
    start = end;
  }
  return Buffer.alloc(0);
}

function* reader(listener: Listener): Reader {
  if ((yield 1)[0] !== GREETING[0]) throw new Error("The other side is not ZeroMQ.");
  yield GREETING.length - 1;
  const frames: Buffer[] = [];
  for (;;) {
    const [flags] = yield 1;
    const size = flags & FLAG.long ? Number((yield 8).readBigUInt64BE()) : (yield 1)[0];
    const body = yield size;
    if (flags & FLAG.command) {
      const isReady = body.toString("latin1", 0, READY.length) === READY;
      if (isReady) listener.onReady(identityIn(body.subarray(READY.length)));
      continue;
    }
    frames.push(body);
    if (!(flags & FLAG.more)) listener.onMessage(frames.splice(0));
  }
}

/** @returns what takes the bytes as they come, in pieces of any size */
function feeding(read: Reader): (chunk: Buffer) => void {
  let needed = read.next().value;
  let chunks: Buffer[] = [];
  let length = 0;
  return (chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    if (length < needed) return;
    let rest = Buffer.concat(chunks);
    while (rest.length >= needed) {
      const bytes = rest.subarray(0, needed);
      rest = rest.subarray(needed);
      needed = read.next(bytes).value;
    }
    [chunks, length] = [[rest], rest.length];
  };
}

/** Greets the other side, and hands on what it sends. A connection that sends anything else is closed. */
export function speakZmtp(socket: Socket, type: SocketType, listener: Listener): void {
  const feed = feeding(reader(listener));
  socket.on("error", () => socket.destroy());
  socket.on("data", (chunk) => {
    try {
      feed(chunk);
    } catch {
      socket.destroy();
    }
  });
  socket.write(Buffer.concat([GREETING, readyCommand(type)]));
}

export function sendFrames(socket: Socket, frames: Frames): void {
  const last = frames.length - 1;
  socket.write(Buffer.concat(frames.map((each, at) => frame(at < last ? FLAG.more : 0, each))));
}
