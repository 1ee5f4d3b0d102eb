import { InputError } from "../base/errors";
import type { Folder } from "../base/folder";
import { isInside } from "../intake/names";

export type Change = { name: string; bytes: Uint8Array } | { name: string; from: string };

/** Files that can be read at once, where there is no disk. It lists its changes, in order, to be made for real afterwards. */
export class MemoryFolder implements Folder {
  public readonly changes: Change[] = [];

  /**
   * @param files with no bytes for those that were left unread
   * @param times when each was last written
   */
  public constructor(
    public readonly files: Map<string, Uint8Array | undefined> = new Map(),
    private readonly times: Map<string, number> = new Map(),
  ) {}

  // These are properties, so that each can be handed on by itself.
  public readonly timeOf = (name: string): number => this.times.get(name) ?? Date.now();

  public readonly exists = (name: string): boolean => this.kindOf(name) !== undefined;

  public readonly kindOf = (name: string): "file" | "other" | undefined => {
    if (this.files.has(name)) return "file";
    return this.pathsUnder(name).length > 0 ? "other" : undefined;
  };

  public readonly sizeOf = (name: string): number | undefined => this.files.get(name)?.length;

  public readonly pathsUnder = (folder: string): string[] =>
    [...this.files.keys()].filter((name) => name !== folder && isInside(name, folder)).sort();

  public readonly filesUnder = (folder: string): string[] =>
    this.pathsUnder(folder).map((name) => (folder === "" ? name : name.slice(folder.length + 1)));

  public readonly namesIn = (folder: string): string[] =>
    [...new Set(this.filesUnder(folder).map((name) => name.split("/")[0]))].sort();

  public readonly filesIn = (folder: string): string[] =>
    this.filesUnder(folder).filter((name) => !name.includes("/"));

  public readonly nameOf = (name: string): string => name || "your work";

  public readonly read = (name: string): Uint8Array => {
    const bytes = this.files.get(name);
    if (bytes) return bytes;
    const why = this.exists(name) ? "it is too large, or is no file" : "it does not exist";
    throw new InputError(`Cannot read ${name}: ${why}.`);
  };

  public write(name: string, content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    this.files.set(name, bytes);
    this.times.delete(name);
    this.changes.push({ name, bytes });
  }

  public rename(from: string, name: string): void {
    this.files.set(name, this.files.get(from)).delete(from);
    this.changes.push({ name, from });
  }
}
