import { InputError } from "../../../../grader/base";
import { folderOf, isInside } from "../../../../grader";
import type { Folder } from "../../../common/folder";

export type Change = { name: string; bytes: Uint8Array } | { name: string; from: string };

/** A copy of work/ that can be read at once. It lists its changes, in order, to be made for real afterwards. */
export class MemoryFolder implements Folder {
  public readonly changes: Change[] = [];

  /**
   * @param files with no bytes for those that were left unread
   * @param times when each was last written
   */
  public constructor(
    public readonly files: Map<string, Uint8Array | undefined>,
    private readonly times: Map<string, number> = new Map(),
  ) {}

  public readonly timeOf = (name: string): number => this.times.get(name) ?? Date.now();

  public kindOf(name: string): "file" | "other" | undefined {
    if (this.files.has(name)) return "file";
    return this.filesUnder(name).length > 0 ? "other" : undefined;
  }

  public filesUnder(folder: string): string[] {
    return [...this.files.keys()]
      .filter((name) => name !== folder && isInside(name, folder))
      .sort();
  }

  public filesIn(folder: string): string[] {
    const inside = [...this.files.keys()].filter((name) => folderOf(name) === folder);
    return inside.map((name) => name.split("/").at(-1) as string);
  }

  public read(name: string): Uint8Array {
    const bytes = this.files.get(name);
    if (!bytes) throw new InputError(`Cannot read ${name}: it is too large, or is no file.`);
    return bytes;
  }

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

  public nameOf(name: string): string {
    return name || "your work";
  }
}
