// A browser has no disk, so the files of the kit and the course are downloaded, and held in memory.
import { MemoryFolder } from "./memory-folder";

/** The files of one download, by their whole paths. */
export type Pack = Map<string, Uint8Array>;

export const files = new MemoryFolder();

export function addFiles(pack: Pack): void {
  for (const [file, bytes] of pack) files.files.set(file, bytes);
}
