import fs from "node:fs";
import path from "node:path";
import type { Folder } from "../base/folder";
import { readBytes, writeWhole } from "./files";
import { filesUnder, forUser } from "./paths";

function statsOf(file: string): fs.Stats | undefined {
  return fs.existsSync(file) ? fs.statSync(file) : undefined;
}

/** @param root what relative paths start from */
export function diskFolder(root: string): Folder {
  const at = (name: string): string => path.resolve(root, name);
  const entriesIn = (folder: string): fs.Dirent[] =>
    statsOf(at(folder))?.isDirectory() ? fs.readdirSync(at(folder), { withFileTypes: true }) : [];
  const namesOf = (entries: fs.Dirent[]): string[] => entries.map(({ name }) => name).sort();
  return {
    exists: (name) => fs.existsSync(at(name)),
    kindOf(name): "file" | "other" | undefined {
      const stats = fs.lstatSync(at(name), { throwIfNoEntry: false });
      return stats && (stats.isFile() ? "file" : "other");
    },
    sizeOf(name): number | undefined {
      const stats = statsOf(at(name));
      return stats?.isFile() ? stats.size : undefined;
    },
    namesIn: (folder) => namesOf(entriesIn(folder)),
    filesIn: (folder) => namesOf(entriesIn(folder).filter((entry) => entry.isFile())),
    filesUnder: (folder) => filesUnder(at(folder)),
    pathsUnder: (folder) => filesUnder(at(folder)).map((name) => path.posix.join(folder, name)),
    read: (name) => readBytes(at(name)),
    write: (name, content) => writeWhole(at(name), content),
    rename: (from, to) => fs.renameSync(at(from), at(to)),
    nameOf: (name) => forUser(at(name)),
  };
}
