// The one way to reach a tree of files. node/disk-folder.ts has it on a disk, and browser/memory-folder.ts in memory.
import { decodeText } from "./encoding";

/** Paths have forward slashes. A folder that is not there is empty. */
export interface Folder {
  /** A link counts as what it leads to. */
  exists(name: string): boolean;
  /** "other" is a folder or a link. */
  kindOf(name: string): "file" | "other" | undefined;
  /** In bytes, or undefined for what is no file. */
  sizeOf(name: string): number | undefined;
  /** The names of the files and folders directly inside a folder, sorted. */
  namesIn(folder: string): string[];
  /** Those of them that are files. */
  filesIn(folder: string): string[];
  /** The files at any depth inside a folder, sorted. Each by its path from that folder. */
  filesUnder(folder: string): string[];
  /** The same files, each by its whole path. */
  pathsUnder(folder: string): string[];
  /** @throws InputError that says why it cannot be read */
  read(name: string): Uint8Array;
  write(name: string, content: string | Uint8Array): void;
  rename(from: string, to: string): void;
  /** A path as the user knows it. */
  nameOf(name: string): string;
}

/** FILE.1.bak, or the next number that is free. */
export function backupNameOf(folder: Pick<Folder, "kindOf">, file: string): string {
  for (let number = 1; ; number++) {
    const backup = `${file}.${number}.bak`;
    if (!folder.kindOf(backup)) return backup;
  }
}

/** Saves the bytes beside the file. @returns the copy's path */
export function keepCopy(
  folder: Pick<Folder, "kindOf" | "write">,
  file: string,
  bytes: Uint8Array,
): string {
  const backup = backupNameOf(folder, file);
  folder.write(backup, bytes);
  return backup;
}

/** @returns "" for a file that is not there */
export function textIn(folder: Pick<Folder, "kindOf" | "read">, file: string): string {
  return folder.kindOf(file) ? decodeText(folder.read(file)).text : "";
}
