// A course in a folder of its own, which depends on this kit.
import fs from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { create } from "tar";
import { readText } from "../../../grader/base";
import { COURSE_FILE, titleFor } from "../../../grader";
import { filesUnder, inPackage, readBytes } from "../../../grader/node";
import { jsonFile } from "../../common/file-map";
import { rememberCourse } from "../../common/known-courses";
import { filledTemplate, writeNewFiles } from "./templates";
import type { NewFiles } from "./templates";

interface Manifest {
  name: string;
  version: string;
  files: string[];
  scripts: Record<string, string>;
  allowScripts: object;
}

const COURSE_FOLDERS = ["games", "notebooks", "solution", "spec", "starter"];

function filesOfKit(names: string[]): string[] {
  return names.flatMap((name) =>
    fs.statSync(inPackage(name), { throwIfNoEntry: false })?.isFile()
      ? [name]
      : filesUnder(inPackage(name)).map((file) => `${name}/${file}`),
  );
}

/** The kit as `npm pack` would give it. It goes with the course, so that CI and colleagues get this very version. */
function packedKit({ files }: Manifest): Buffer {
  const leftOut = files.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1));
  const isLeftOut = picomatch(
    leftOut.flatMap((entry) => [entry, `${entry}/**`]),
    { dot: true },
  );
  const names = filesOfKit([...files, "package.json", "README.md", "LICENSE"]).filter(
    (file) => !isLeftOut(file),
  );
  const options = {
    cwd: inPackage(),
    prefix: "package",
    gzip: true,
    portable: true,
    noMtime: true,
  };
  const chunks: Buffer[] = [];
  create({ ...options, sync: true }, names).on("data", (chunk: Buffer) => chunks.push(chunk));
  return Buffer.concat(chunks);
}

function manifestFor(kit: Manifest, archive: string): Buffer {
  const commands = Object.keys(kit.scripts).filter(
    (name) => kit.scripts[name].includes("bullseye.js") && name !== "init",
  );
  return jsonFile({
    private: true,
    scripts: Object.fromEntries(commands.map((name) => [name, `bullseye ${name}`])),
    allowScripts: kit.allowScripts,
    dependencies: { [kit.name]: `file:${archive}` },
  });
}

/** @param isEmpty whether to leave out the bundled assignments */
export function newCourse(folder: string, isEmpty: boolean): void {
  const kit = JSON.parse(readText(inPackage("package.json"))) as Manifest;
  const title = titleFor(path.basename(folder));
  const bundled = JSON.parse(readText(inPackage(COURSE_FILE))) as object;
  const content = isEmpty
    ? []
    : filesOfKit(COURSE_FOLDERS).filter((file) => !file.includes("/.ipynb_"));
  const archive = `kit-package/${kit.name}-${kit.version}.tgz`;
  const files: NewFiles = new Map([
    ...filledTemplate("course", { TITLE: title }),
    ...content.map((file) => [file, readBytes(inPackage(file))] as const),
    [archive, packedKit(kit)],
    ["package.json", manifestFor(kit, archive)],
    [COURSE_FILE, jsonFile({ ...(isEmpty ? { formatVersion: 1 } : bundled), title })],
  ]);
  // A new repository often has these already.
  for (const name of ["README.md", ".gitignore"])
    if (fs.existsSync(path.join(folder, name))) files.delete(name);
  writeNewFiles(folder, files);
  rememberCourse(folder);
}
