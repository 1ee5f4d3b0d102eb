import fs from "node:fs";
import { zipSync } from "fflate";
import { create } from "tar";
import { folderWith } from "./kit";

export type Tree = Record<string, string | Uint8Array>;

export function zipOf(tree: Tree): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(tree).map(([name, content]) => [name, new Uint8Array(Buffer.from(content))]))));
}

export function tarOf(tree: Tree, gzip: boolean = true): Buffer {
  const cwd = folderWith(tree);
  const file = `${cwd}.tar`;
  create({ cwd, file, gzip, sync: true }, fs.readdirSync(cwd));
  return fs.readFileSync(file);
}

export function fileWith(name: string, content: string | Uint8Array): string {
  return `${folderWith({ [name]: content })}/${name}`;
}
