// `process.stdin`. Node's own streams would take longer to load than a whole run does.
import type { Reading } from "../../programs/protocol";
import { WatchedEmitter } from "./emitter";
import type { Link } from "./link";
import { Queue } from "./queue";
import type { LineReader } from "./reader";

/** A person lets a program finish its pauses, up to this long, unless it has asked a question. */
const PATIENCE_MS = 3000;

type Chunk = string | Buffer;

function bytesOf(text: string): Buffer {
  return (require("buffer") as typeof import("node:buffer")).Buffer.from(text);
}

export class StandardInput extends WatchedEmitter {
  public readonly fd = 0;
  public readonly readers = new Set<LineReader>();
  public readableEnded = false;
  private encoding: BufferEncoding | undefined;
  /** Undefined until something begins to read. */
  private isFlowing: boolean | undefined;
  /** What has come, for `read`. */
  private unread = "";
  private chunks: Queue<Chunk> | undefined;

  public constructor(
    public readonly link: Link,
    public readonly dropped: (value: unknown) => void,
    private readonly isPiped: boolean,
  ) {
    super();
    this.on("newListener", (name) => void (name === "data" && (this.isFlowing ??= true)));
  }

  public get readable(): boolean {
    return !this.readableEnded;
  }

  public setEncoding(encoding: BufferEncoding = "utf8"): this {
    this.encoding = encoding;
    return this;
  }

  public resume(): this {
    this.isFlowing = true;
    return this;
  }

  public pause(): this {
    this.isFlowing = false;
    return this;
  }

  public isPaused(): boolean {
    return this.isFlowing === false;
  }

  public destroy(): this {
    this.readableEnded = true;
    return this;
  }

  public unref(): this {
    return this;
  }

  public setRawMode(): this {
    return this;
  }

  public read(size: number = Infinity): Chunk | null {
    const text = this.unread.slice(0, size);
    this.unread = this.unread.slice(text.length);
    return text === "" ? null : this.chunkOf(text);
  }

  public pipe<Target extends NodeJS.WritableStream>(target: Target): Target {
    this.on("data", (chunk: Chunk) => target.write(chunk));
    this.on("end", () => target.end());
    return target;
  }

  public [Symbol.asyncIterator](): AsyncIterableIterator<Chunk> {
    return (this.chunks ??= new Queue(() => this.destroy()));
  }

  /** For `prompt` and its like, which hold the program up until the line comes. */
  public ask(question: string): string | null {
    this.link.write("printed", question);
    return this.link.read("asks", true, this.link.trace())?.replace(/\n$/, "") ?? null;
  }

  public patience(): number | undefined {
    const isRead = this.isFlowing || this.chunks?.isWaiting || this.hasListener("readable");
    if (this.readableEnded || !isRead) return undefined;
    if (this.isPiped || this.question()) return 0;
    // A line that nothing listens for would be lost.
    const isHeard =
      this.readers.size === 0 ||
      this.hasListener("data") ||
      [...this.readers].some((reader) => reader.isListening);
    return isHeard ? PATIENCE_MS : Infinity;
  }

  /** Hands on the next input, or the end of it. */
  public type(): void {
    const question = this.question();
    const text = this.link.read(this.reading(), question !== undefined, question?.stack);
    if (text === null) return this.finish();
    // A file's last line may have no end, and still answers the question.
    const lines = question && !text.endsWith("\n") ? `${text}\n` : text;
    for (const reader of [...this.readers]) reader.take(lines);
    this.chunks?.add(this.chunkOf(text));
    if (this.hasListener("readable")) {
      this.unread += text;
      this.emit("readable");
    } else if (this.hasListener("data")) this.emit("data", this.chunkOf(text));
  }

  private question(): LineReader["asked"] {
    return [...this.readers].find((reader) => reader.asked)?.asked;
  }

  private reading(): Reading {
    const readers = [...this.readers];
    const awaitsEnd =
      this.chunks !== undefined ||
      this.hasListener("end", "close") ||
      readers.some((reader) => reader.awaitsEnd);
    if (this.question()) return awaitsEnd ? "asks" : "waits";
    const isHeard =
      this.hasListener("data", "readable") || readers.some((reader) => reader.isListening);
    if (awaitsEnd) return "follows";
    return isHeard ? "listens" : "ignores";
  }

  private finish(): void {
    this.emit("readable");
    this.readableEnded = true;
    for (const reader of [...this.readers]) reader.finish();
    this.chunks?.end();
    this.emit("end");
    this.emit("close");
  }

  private chunkOf(text: string): Chunk {
    if (this.encoding === undefined) return bytesOf(text);
    return /^utf-?8$/i.test(this.encoding) ? text : bytesOf(text).toString(this.encoding);
  }
}
