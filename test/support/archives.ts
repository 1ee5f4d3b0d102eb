import fs from "node:fs";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { create } from "tar";
import { folderWith } from "./kit";

export type Tree = Record<string, string | Uint8Array>;

export function zipOf(tree: Tree): Buffer {
  return Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(tree).map(([name, content]) => [name, new Uint8Array(Buffer.from(content))]),
      ),
    ),
  );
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

/** As Windows writes a zip: with its names in a legacy encoding, and no flag that says so. */
export function zipWithNamesIn(encoding: string, tree: Tree): Buffer {
  const names = Object.keys(tree).map((name) => iconv.encode(name, encoding));
  const standIns = names.map((name, index) => `${index}`.padEnd(name.length, "~"));
  let zip = zipOf(
    Object.fromEntries(Object.values(tree).map((content, index) => [standIns[index], content])),
  ).toString("latin1");
  standIns.forEach(
    (standIn, index) => (zip = zip.replaceAll(standIn, () => names[index].toString("latin1"))),
  );
  return Buffer.from(zip, "latin1");
}
