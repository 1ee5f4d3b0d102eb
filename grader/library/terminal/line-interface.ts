// What `readline.createInterface` gives, as it is where the input is no terminal: it echoes nothing.
import { WatchedEmitter } from "./emitter";
import { Queue } from "./queue";
import { standardInput } from "./reader";
import type { LineReader } from "./reader";

type Input = NodeJS.ReadableStream | undefined;
type Output = NodeJS.WritableStream | undefined;
type Answered = (answer: string) => unknown;

export interface Options {
  input?: Input;
  output?: Output;
  prompt?: string;
}

export class LineInterface extends WatchedEmitter implements LineReader {
  public readonly input: Input;
  public readonly output: Output;
  public readonly terminal = false;
  public closed = false;
  public asked: { stack?: string; text: string; answered: Answered } | undefined;
  private usualPrompt: string;
  /** The start of a line whose end has not come. */
  private unfinished = "";
  private lines: Queue<string> | undefined;
  private readonly detach: () => void;

  public constructor(first: Options | Input, second?: Output) {
    super();
    const options = (first && "on" in first ? { input: first, output: second } : first) ?? {};
    ({ input: this.input, output: this.output, prompt: this.usualPrompt = "> " } = options);
    const typed = standardInput();
    if (typed && !this.input)
      throw new TypeError("createInterface needs an input, such as process.stdin");
    if (typed && (typed as object) === this.input) {
      typed.readers.add(this);
      this.detach = (): void => void typed.readers.delete(this);
    } else this.detach = this.follow();
    this.input?.resume();
  }

  public get isListening(): boolean {
    return this.hasListener("line") || Boolean(this.lines?.isWaiting);
  }

  public get awaitsEnd(): boolean {
    return this.hasListener("close") || this.lines !== undefined;
  }

  public setPrompt(prompt: string): void {
    this.usualPrompt = prompt;
  }

  public getPrompt(): string {
    return this.asked?.text ?? this.usualPrompt;
  }

  public prompt(): void {
    if (!this.closed) this.resume();
    this.output?.write(this.getPrompt());
  }

  public question(text: string, ...others: unknown[]): unknown {
    if (this.closed)
      throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    const answered = others.find((other) => typeof other === "function") as Answered | undefined;
    if (answered) this.asked ??= { text, answered, stack: standardInput()?.link.trace() };
    return this.prompt();
  }

  public write(text: unknown): void {
    if (typeof text === "string") this.take(text);
  }

  public pause(): this {
    this.input?.pause();
    this.emit("pause");
    return this;
  }

  public resume(): this {
    this.input?.resume();
    return this;
  }

  public close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.detach();
    this.lines?.end();
    this.emit("close");
  }

  public [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    this.lines ??= new Queue(() => this.close());
    if (this.closed) this.lines.end();
    return this.lines;
  }

  public take(text: string): void {
    const lines = (this.unfinished + text).split(/\r?\n|\r(?!$)/);
    this.unfinished = lines.pop() as string;
    for (const line of lines) this.handOn(line);
  }

  public finish(): void {
    if (this.unfinished !== "") this.handOn(this.unfinished);
    this.close();
  }

  private handOn(line: string): void {
    const { asked } = this;
    this.asked = undefined;
    if (asked) {
      const value = asked.answered(line);
      return standardInput()?.dropped(value);
    }
    this.lines?.add(line);
    this.emit("line", line);
  }

  /** For any other stream, such as a file's. @returns what stops it */
  private follow(): () => void {
    const { StringDecoder } = require("string_decoder") as typeof import("node:string_decoder");
    const decoder = new StringDecoder();
    const listeners = Object.entries({
      data: (chunk: Buffer): void => this.take(decoder.write(chunk)),
      end: (): void => this.finish(),
      error: (error: Error): unknown => this.emit("error", error),
    });
    for (const [name, listener] of listeners) this.input?.on(name, listener);
    return () => listeners.forEach(([name, listener]) => this.input?.off(name, listener));
  }
}
