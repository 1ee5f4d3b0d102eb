import fs from "node:fs";
import path from "node:path";
import { inPackage } from "../../grader/node/paths";
import { KIT_FILES } from "../../kit/authoring/release/edition";
import { folderWith, run } from "./kit";

export const COURSE_FILES = ["course.json", "games", "notebooks", "solution", "spec", "starter"];

/** Lends a copy of the kit this checkout's packages, so that it need not install its own. */
export function lendPackages(kit: string): string {
  fs.symlinkSync(inPackage("node_modules"), path.join(kit, "node_modules"), "junction");
  return kit;
}

export function inKit(kit: string, args: string[]) {
  return run(process.execPath, [path.join(kit, "bin/bullseye.js"), ...args], {
    cwd: kit,
    env: { BULLSEYE_WORK: "" },
  });
}

/** A copy of the kit's sources, with these files added. */
export function copyOfKit(files: Record<string, string> = {}): string {
  const kit = lendPackages(folderWith(files));
  for (const name of [...KIT_FILES, ...COURSE_FILES, "docs"]) {
    fs.cpSync(inPackage(name), path.join(kit, name), { recursive: true, force: false });
  }
  return kit;
}

/**
 * Makes the linter of a copy of the kit throw, so that its results are our error.
 * @returns what mends it
 */
export function breakLinter(kit: string) {
  const file = path.join(kit, "grader/style/eslint.ts");
  const working = fs.readFileSync(file, "utf8");
  const broken = working.replace("tsconfigRootDir: ", 'tsconfigRootDir: "not absolute" + ');
  fs.writeFileSync(file, broken);
  return () => fs.writeFileSync(file, working);
}
