import { decodeText } from "../../grader/base";

/** Files by their paths: on a disk, or in a browser. */
export interface Folder {
  /** "other" is a folder or a link. */
  kindOf(name: string): "file" | "other" | undefined;
  /** The files directly inside one of its folders. */
  filesIn(folder: string): string[];
  /** The files at any depth inside one of its folders, or with "" all. Each by its whole path. */
  filesUnder(folder: string): string[];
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
