// A browser has no disk, so the files of the kit and the course are held in memory.
import { InputError } from "../base/errors";
import type { Files } from "../host";

/** Files by their whole paths. */
export type Pack = Map<string, Uint8Array>;

const contents: Pack = new Map();

export function addFiles(pack: Pack): void {
  for (const [file, bytes] of pack) contents.set(file, bytes);
}

function filesUnder(folder: string): string[] {
  return [...contents.keys()]
    .filter((file) => file.startsWith(`${folder}/`))
    .map((file) => file.slice(folder.length + 1))
    .sort();
}

export const files: Files = {
  filesUnder,
  exists: (file) => contents.has(file) || filesUnder(file).length > 0,
  sizeOf: (file) => contents.get(file)?.length,
  namesIn: (folder) => [...new Set(filesUnder(folder).map((file) => file.split("/")[0]))].sort(),
  nameOf: (file) => file,
  read(file): Uint8Array {
    const bytes = contents.get(file);
    if (!bytes) throw new InputError(`Cannot read ${file}: it does not exist.`);
    return bytes;
  },
};
