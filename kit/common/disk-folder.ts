import fs from "node:fs";
import path from "node:path";
import { filesUnder, forUser, readBytes, writeWhole } from "../../grader/node";
import type { Folder } from "./folder";

export function diskFolder(root: string): Folder {
  const at = (name: string): string => path.resolve(root, name);
  return {
    kindOf(name): "file" | "other" | undefined {
      const stats = fs.lstatSync(at(name), { throwIfNoEntry: false });
      return stats && (stats.isFile() ? "file" : "other");
    },
    filesIn(folder): string[] {
      const isFolder = fs.statSync(at(folder), { throwIfNoEntry: false })?.isDirectory();
      const entries = isFolder ? fs.readdirSync(at(folder), { withFileTypes: true }) : [];
      return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
    },
    filesUnder: (folder) => filesUnder(at(folder)).map((name) => path.posix.join(folder, name)),
    read: (name) => readBytes(at(name)),
    write: (name, content) => writeWhole(at(name), content),
    rename: (from, to) => fs.renameSync(at(from), at(to)),
    nameOf: (name) => forUser(at(name)),
  };
}
