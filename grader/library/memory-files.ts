// The files that code sees inside the sandbox. Each is fetched from outside when it is first read, and nothing is written back.
import { Buffer } from "buffer";
import path from "path-browserify";
import { PROJECT_FOLDER } from "./catalogue";

type Place = string | URL;
type Options = BufferEncoding | null | { encoding?: BufferEncoding | null; flag?: string };
type Flags = Partial<Record<"recursive" | "force" | "withFileTypes" | "throwIfNoEntry", boolean>>;

/** A folder, a file's bytes, or the name under which the outside has the file. */
type Entry = typeof FOLDER | Buffer | string;

const FOLDER = Symbol();
const outside = require("<outside>") as { file(name: string): string };

const MEANINGS = {
  ENOENT: "no such file or directory",
  EEXIST: "file already exists",
  EISDIR: "illegal operation on a directory",
  ENOTDIR: "not a directory",
  ENOTEMPTY: "directory not empty",
};

function fail(code: keyof typeof MEANINGS, syscall: string, place: Place): never {
  const error = new Error(`${code}: ${MEANINGS[code]}, ${syscall} '${String(place)}'`);
  throw Object.assign(error, { code, syscall, path: String(place) });
}

function whole(place: Place): string {
  if (typeof place === "string") return path.resolve(place);
  if (!place?.pathname) throw new TypeError('The "path" argument must be a string or a URL');
  return path.resolve(decodeURIComponent(place.pathname));
}

function settingsOf(options?: Options): Exclude<Options, string | null> {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}

function kindOf(entry: Entry | undefined): object {
  return {
    isFile: (): boolean => entry !== FOLDER,
    isDirectory: (): boolean => entry === FOLDER,
    isSymbolicLink: (): boolean => false,
  };
}

export class MemoryFiles {
  /** Node's functions, without "Sync" in their names. */
  public readonly operations = {
    access: (place: Place): void => void this.entry(place, "access"),
    appendFile: (place: Place, data: string, options?: Options): void =>
      this.write(place, data, { flag: "a", ...settingsOf(options) }),
    copyFile: (from: Place, to: Place): void => this.write(to, this.read(from)),
    lstat: this.stat.bind(this),
    mkdir: this.mkdir.bind(this),
    mkdtemp: (start: string): string => {
      const place = start + Math.random().toString(36).slice(2, 8);
      this.mkdir(place);
      return place;
    },
    readdir: this.readdir.bind(this),
    readFile: (place: Place, options?: Options): string | Buffer => {
      const { encoding } = settingsOf(options);
      return encoding ? this.read(place).toString(encoding) : Buffer.from(this.read(place));
    },
    realpath: (place: Place): string => (this.entry(place, "realpath"), whole(place)),
    rename: this.rename.bind(this),
    rm: (place: Place, { force, recursive }: Flags = {}): void => {
      if (force && !this.has(place)) return;
      if (this.entry(place, "rm") === FOLDER && !recursive) fail("EISDIR", "rm", place);
      this.remove(place);
    },
    rmdir: (place: Place, { recursive }: Flags = {}): void => {
      if (this.readdir(place).length > 0 && !recursive) fail("ENOTEMPTY", "rmdir", place);
      this.remove(place);
    },
    stat: this.stat.bind(this),
    unlink: (place: Place): void => {
      if (this.entry(place, "unlink") === FOLDER) fail("EISDIR", "unlink", place);
      this.remove(place);
    },
    writeFile: this.write.bind(this),
  };

  private readonly entries = new Map<string, Entry>([["/", FOLDER]]);

  public constructor() {
    for (const folder of ["/tmp", PROJECT_FOLDER]) this.mkdir(folder);
    for (const name of JSON.parse(outside.file("")) as string[]) {
      const place = `${PROJECT_FOLDER}/${name}`;
      this.mkdir(path.dirname(place), { recursive: true });
      this.entries.set(place, name);
    }
  }

  public has(place: Place): boolean {
    return Boolean(place) && this.entries.has(whole(place));
  }

  private entry(place: Place, syscall: string): Entry {
    return this.entries.get(whole(place)) ?? fail("ENOENT", syscall, place);
  }

  private read(place: Place): Buffer {
    const entry = this.entry(place, "open");
    if (typeof entry === "symbol") return fail("EISDIR", "read", place);
    const bytes = typeof entry === "string" ? Buffer.from(outside.file(entry), "base64") : entry;
    this.entries.set(whole(place), bytes);
    return bytes;
  }

  private write(place: Place, data: string | Uint8Array, options?: Options): void {
    const { encoding, flag = "w" } = settingsOf(options);
    if (typeof data !== "string" && !ArrayBuffer.isView(data))
      throw new TypeError('The "data" argument must be a string or a Buffer');
    const entry = this.entries.get(whole(place));
    if (entry === FOLDER) fail("EISDIR", "open", place);
    if (entry && flag.includes("x")) fail("EEXIST", "open", place);
    this.assertHasFolder(place, "open");
    const kept = entry && flag.includes("a") ? [this.read(place)] : [];
    const added =
      typeof data === "string" ? Buffer.from(data, encoding ?? "utf8") : Buffer.from(data);
    this.entries.set(whole(place), Buffer.concat([...kept, added]));
  }

  private assertHasFolder(place: Place, syscall: string): void {
    if (this.entries.get(path.dirname(whole(place))) !== FOLDER) fail("ENOENT", syscall, place);
  }

  private mkdir(place: Place, { recursive }: Flags = {}): void {
    const entry = this.entries.get(whole(place));
    if (entry === FOLDER && recursive) return;
    if (entry) fail("EEXIST", "mkdir", place);
    if (recursive) this.mkdir(path.dirname(whole(place)), { recursive });
    this.assertHasFolder(place, "mkdir");
    this.entries.set(whole(place), FOLDER);
  }

  /** All that lies in a folder, however deep, as paths from it. */
  private below(place: Place): string[] {
    const start = path.join(whole(place), "/");
    const inside = [...this.entries.keys()].filter(
      (each) => each !== start && each.startsWith(start),
    );
    return inside.map((each) => each.slice(start.length)).sort();
  }

  private readdir(place: Place, { recursive, withFileTypes }: Flags = {}): unknown[] {
    if (this.entry(place, "scandir") !== FOLDER) fail("ENOTDIR", "scandir", place);
    const names = this.below(place).filter((name) => recursive || !name.includes("/"));
    if (!withFileTypes) return names;
    return names.map((name) => ({
      name: path.basename(name),
      parentPath: path.join(String(place), path.dirname(name)),
      ...kindOf(this.entries.get(path.join(whole(place), name))),
    }));
  }

  private stat(place: Place, { throwIfNoEntry }: Flags = {}): object | undefined {
    if (throwIfNoEntry === false && !this.has(place)) return undefined;
    const entry = this.entry(place, "stat");
    const [size, mtime] = [entry === FOLDER ? 0 : this.read(place).length, new Date()];
    return { size, mtime, mtimeMs: mtime.getTime(), birthtime: mtime, ...kindOf(entry) };
  }

  private rename(from: Place, to: Place): void {
    this.entry(from, "rename");
    this.assertHasFolder(to, "rename");
    const moved = [".", ...this.below(from)].map(
      (name) => [name, this.entry(path.join(whole(from), name), "rename")] as const,
    );
    this.remove(from);
    for (const [name, entry] of moved) this.entries.set(path.join(whole(to), name), entry);
  }

  private remove(place: Place): void {
    for (const name of [".", ...this.below(place)])
      this.entries.delete(path.join(whole(place), name));
  }
}
