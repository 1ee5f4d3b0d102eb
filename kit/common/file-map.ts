// Files of a course or a release, held in memory.
import fs from "node:fs";
import path from "node:path";
import { decodeText } from "../../grader/base";
import { filesUnder, readBytes } from "../../grader/node";

/** Each file by its path, with forward slashes. */
export type FileMap = Map<string, Buffer>;

/** The few files of a project that begin with a dot, and that its tools need. */
export function isProjectSettings(file: string): boolean {
  return /^(?!.*(^|\/)\.[^/]*\/)(.*\/)?\.(mocharc|eslintrc|babelrc|swcrc|prettierrc)(\.\w+)?$/.test(
    file,
  );
}

/** @param names files and folders. Those that are not there are passed over. */
export function readFiles(root: string, names: string[]): FileMap {
  const filesOf = (name: string): string[] => {
    const stats = fs.statSync(path.join(root, name), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [name] : [];
    const inside = filesUnder(path.join(root, name)).map((file) => `${name}/${file}`);
    const isHiddenFile = (file: string): boolean =>
      file.includes("/.") && !(file.startsWith("starter/") && isProjectSettings(file));
    return inside.filter(
      (file) => !isHiddenFile(file) && !/\/node_modules\/|~$|\.(bak|orig)$/.test(file),
    );
  };
  return new Map(names.flatMap(filesOf).map((file) => [file, readBytes(path.join(root, file))]));
}

export function isAnswer(file: string): boolean {
  return /^solution\/|^spec\/[^/]+\/(specimens\/|sample\/|(sample-class|vary)\.ts$)/.test(file);
}

/** Also its snapshots, and copies such as "leap.hidden.test copy.ts". */
export function isHidden(file: string): boolean {
  return /\.hidden\.(spec|test|in|out)\b/i.test(file);
}

/** A project's README is its handout, unless the spec has one. */
export function handoutIn(files: FileMap, assignment: string): string | undefined {
  const isReadme = (file: string): boolean =>
    file.toLowerCase() === `starter/${assignment.toLowerCase()}/readme.md`;
  const own = `spec/${assignment}/handout.md`;
  return files.has(own) ? own : [...files.keys()].find(isReadme);
}

/** The files below a folder, by their paths from there. */
export function filesBelow(files: FileMap, folder: string): FileMap {
  const prefix = folder && `${folder}/`;
  const inside = [...files].filter(([name]) => name.startsWith(prefix));
  return new Map(inside.map(([name, bytes]) => [name.slice(prefix.length), bytes]));
}

export function without(files: FileMap, isLeftOut: (file: string) => boolean): FileMap {
  return new Map([...files].filter(([file]) => !isLeftOut(file)));
}

export function textIn(files: FileMap, file: string): string {
  return decodeText(files.get(file) ?? Buffer.alloc(0)).text;
}

export function jsonFile(value: unknown): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
}
