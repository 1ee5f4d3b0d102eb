import { decodeText } from "../../grader/base/encoding";

/** Files by their paths: on a disk, or in a browser. */
export interface Folder {
  /** "other" is a folder or a link. */
  kindOf(name: string): "file" | "other" | undefined;
  /** The files directly inside one of its folders. */
  filesIn(folder: string): string[];
  read(name: string): Uint8Array;
  write(name: string, content: string | Uint8Array): void;
  rename(from: string, to: string): void;
  /** A path as the user knows it. */
  nameOf(name: string): string;
}

/** Saves the bytes as FILE.1.bak, or under the next number that is free. @returns the copy's path */
export function keepCopy(
  folder: Pick<Folder, "kindOf" | "write">,
  file: string,
  bytes: Uint8Array,
): string {
  for (let number = 1; ; number++) {
    const backup = `${file}.${number}.bak`;
    if (folder.kindOf(backup)) continue;
    folder.write(backup, bytes);
    return backup;
  }
}

/** @returns "" for a file that is not there */
export function textIn(folder: Folder, file: string): string {
  return folder.kindOf(file) ? decodeText(folder.read(file)).text : "";
}
