// Node's `fs`, on a copy of the project in memory.
import "./buffer";
import "./process";
import { MemoryFiles } from "../memory-files";
import { isStandardInput, withDescriptors } from "../terminal/descriptors";
import { standardInput } from "../terminal/reader";

type Callable = (...args: unknown[]) => unknown;

const files = new MemoryFiles();
const constants = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 };
const later = setImmediate;

const { byNumber, ...ofWholeFiles } = withDescriptors(files.operations);
const operations = { ...files.operations, ...ofWholeFiles } as unknown as Record<string, Callable>;

function withCallback(operation: Callable): Callable {
  return (...args) => {
    const callback = args.pop() as Callable;
    if (typeof callback !== "function") throw new TypeError('The "cb" argument must be a function');
    later(() => {
      let value: unknown;
      try {
        value = operation(...args);
      } catch (error) {
        return void callback(error);
      }
      callback(null, value);
    });
  };
}

function withPromise(operation: Callable): Callable {
  return (...args) => Promise.resolve().then(() => operation(...args));
}

function each(form: (operation: Callable) => Callable, ending: string = ""): object {
  return Object.fromEntries(
    Object.entries(operations).map(([name, operation]) => [name + ending, form(operation)]),
  );
}

function streams(): typeof import("node:stream") {
  return require("./stream") as typeof import("node:stream");
}

function createReadStream(
  file: string,
  options?: BufferEncoding | { encoding?: BufferEncoding },
): object {
  const encoding = typeof options === "string" ? options : options?.encoding;
  const typed = isStandardInput(file) ? standardInput() : undefined;
  if (typed) return encoding ? typed.setEncoding(encoding) : typed;
  const stream = new (streams().Readable)({
    encoding,
    read: (): void =>
      void withCallback(operations.readFile)(file, (error: Error | null, bytes: Buffer) => {
        if (error) return void stream.destroy(error);
        stream.push(bytes);
        stream.push(null);
      }),
  });
  return stream;
}

function createWriteStream(file: string, options?: { flags?: string }): object {
  operations.writeFile(file, "", { flag: options?.flags });
  const write = (chunk: Buffer, _encoding: string, done: () => void): void =>
    void withCallback(operations.appendFile)(file, chunk, done);
  return new (streams().Writable)({ write });
}

module.exports = {
  ...each((operation) => operation, "Sync"),
  ...each(withCallback),
  ...byNumber,
  existsSync: (file: string): boolean => files.has(file),
  exists: (file: string, callback: Callable): void => void later(() => callback(files.has(file))),
  promises: { ...each(withPromise), constants },
  constants,
  createReadStream,
  createWriteStream,
};
