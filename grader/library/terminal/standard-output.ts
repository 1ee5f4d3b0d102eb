// `process.stdout` and `process.stderr`, as they are where the output goes to a file.
import { EventEmitter } from "events";
import type { Link } from "./link";

export class StandardOutput extends EventEmitter {
  public readonly writable = true;

  public constructor(
    private readonly link: Link,
    public readonly fd: 1 | 2,
  ) {
    super();
  }

  public write(chunk: unknown, ...others: unknown[]): boolean {
    if (typeof chunk !== "string" && !ArrayBuffer.isView(chunk))
      throw new TypeError(
        `The "chunk" argument must be a string or a Buffer. Received ${chunk === null ? "null" : `type ${typeof chunk}`}`,
      );
    const bytes = (): typeof Buffer => (require("buffer") as typeof import("node:buffer")).Buffer;
    const text = typeof chunk === "string" ? chunk : String(bytes().from(chunk as Uint8Array));
    this.link.write(this.fd === 1 ? "printed" : "error", text);
    const done = others.find((other) => typeof other === "function");
    if (done) queueMicrotask(done as () => void);
    return true;
  }

  public end(chunk?: unknown): this {
    if (chunk !== undefined && typeof chunk !== "function") this.write(chunk);
    return this;
  }

  public setEncoding(): this {
    return this;
  }

  // A program that was tried only in a terminal may call these. No screen is there to change.
  public clearLine(): boolean {
    return true;
  }

  public cursorTo(): boolean {
    return true;
  }

  public moveCursor(): boolean {
    return true;
  }
}
