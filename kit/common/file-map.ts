// Files of a course or a release, held in memory.
import fs from "node:fs";
import path from "node:path";
import { decodeText } from "../../grader/base";
import { filesUnder, readBytes } from "../../grader/node";

/** Each file by its path, with forward slashes. */
export type Edition = Map<string, Buffer>;

/** @param names files and folders. Those that are not there are passed over. */
export function readFiles(root: string, names: string[]): Edition {
  const filesOf = (name: string): string[] => {
    const stats = fs.statSync(path.join(root, name), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [name] : [];
    const inside = filesUnder(path.join(root, name)).map((file) => `${name}/${file}`);
    return inside.filter((file) => !/\/\.|\/node_modules\/|~$|\.(bak|orig)$/.test(file));
  };
  return new Map(names.flatMap(filesOf).map((file) => [file, readBytes(path.join(root, file))]));
}

export function isAnswer(file: string): boolean {
  return /^solution\/|^spec\/[^/]+\/(specimens\/|sample\/|(sample-class|vary)\.ts$)/.test(file);
}

/** Also its snapshots, and copies such as "leap.hidden.test copy.ts". */
export function isHidden(file: string): boolean {
  return /\.hidden\.(spec|test)\b/i.test(file);
}

export function without(edition: Edition, isLeftOut: (file: string) => boolean): Edition {
  return new Map([...edition].filter(([file]) => !isLeftOut(file)));
}

export function textIn(edition: Edition, file: string): string {
  return decodeText(edition.get(file) ?? Buffer.alloc(0)).text;
}

export function jsonFile(value: unknown): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
