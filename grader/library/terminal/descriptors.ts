// The functions of `fs` that take a file's number, and that may mean standard input or output.
import { Buffer } from "buffer";
import type { Reading } from "../../programs/protocol";
import type { MemoryFiles } from "../memory-files";
import { standardInput } from "./reader";

type Place = string | number;
type Encoding = BufferEncoding | { encoding?: BufferEncoding };
type Span = number | { offset?: number; length?: number };

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

export function isStandardInput(place: unknown): boolean {
  return place === 0 || place === STANDARD[0];
}

/** Under ordinary tests it is empty. */
function input(reading: Reading): string {
  return standardInput()?.link.read(reading, false) ?? "";
}

/** @param files the operations on files that have names */
export function withDescriptors(
  files: MemoryFiles["operations"],
): Record<"appendFile" | "writeFile" | "readFile" | "byNumber", object> {
  const opened = STANDARD.map((place) => ({ place, position: 0 }));
  /** What is left of a line that was read in part. */
  let unread: Buffer = Buffer.alloc(0);
  const placeOf = (file: Place): string => (typeof file === "number" ? opened[file].place : file);
  const outputAt = (file: Place): NodeJS.WriteStream | undefined =>
    [undefined, process.stdout, process.stderr][STANDARD.indexOf(placeOf(file))];
  const writing =
    (toFile: typeof files.appendFile) =>
    (file: Place, data: string, options?: Encoding): void => {
      const write = typeof file === "number" ? files.appendFile : toFile;
      if (!outputAt(file)?.write(data)) write(placeOf(file), data, options);
    };
  const appendFile = writing(files.appendFile);
  return {
    appendFile,
    writeFile: writing(files.writeFile),
    readFile(file: Place, options?: Encoding): string | Buffer {
      if (!isStandardInput(placeOf(file))) return files.readFile(placeOf(file), options);
      const text = String(unread) + input("whole");
      unread = Buffer.alloc(0);
      const encoding = typeof options === "string" ? options : options?.encoding;
      if (/^utf-?8$/i.test(encoding ?? "")) return text;
      const bytes = Buffer.from(text);
      return encoding ? bytes.toString(encoding) : bytes;
    },
    byNumber: {
      openSync(place: string, flags: string = "r"): number {
        if (STANDARD.includes(place)) return STANDARD.indexOf(place);
        if (/^[wa]/.test(flags)) files.writeFile(place, "", { flag: flags });
        else files.access(place);
        return opened.push({ place, position: 0 }) - 1;
      },
      closeSync: (): void => undefined,
      writeSync(file: number, data: string): number {
        appendFile(file, data);
        return Buffer.byteLength(data);
      },
      readSync(file: number, target: Buffer, span: Span = 0, most?: number): number {
        const { offset = 0, length = most ?? target.length - offset } =
          typeof span === "number" ? { offset: span } : span;
        if (file === 0 && unread.length === 0) unread = Buffer.from(input("follows"));
        const source =
          file === 0
            ? unread
            : (files.readFile(placeOf(file)) as Buffer).subarray(opened[file].position);
        const bytes = source.subarray(0, length);
        target.set(bytes, offset);
        if (file === 0) unread = unread.subarray(bytes.length);
        else opened[file].position += bytes.length;
        return bytes.length;
      },
    },
  };
}
