import fs from "node:fs";
import path from "node:path";
import { extract } from "tar";
import { inPackage } from "../../grader/node/paths";
import { archiveOf, kitManifest } from "../../kit/authoring/package/kit-package";
import { folderWith, run } from "./kit";

export const COURSE_FILES = ["course.json", "games", "notebooks", "solution", "spec", "starter"];

/** What a clone needs to build itself and run. */
export const CLONE_FILES = [
  ...kitManifest().files.filter((name) => !/^(!|dist$)/.test(name)),
  ...["package.json", "package-lock.json", ".npmrc", "README.md", "LICENSE"],
  ...COURSE_FILES,
];

/** Lends a copy of the kit this checkout's packages, so that it need not install its own. */
export function lendPackages(kit: string): string {
  fs.symlinkSync(inPackage("node_modules"), path.join(kit, "node_modules"), "junction");
  return kit;
}

/** Installs an edition in a moment: unpacks its kit, and lends it those packages that its lock file lists. */
export function installLent(edition: string): string {
  const modules = path.join(edition, "node_modules");
  const kit = path.join(modules, "bullseye-kit");
  const { packages } = JSON.parse(fs.readFileSync(path.join(edition, "package-lock.json"), "utf8"));
  const archive = packages["node_modules/bullseye-kit"].resolved.replace("file:", "");
  fs.mkdirSync(kit, { recursive: true });
  extract({ file: path.join(edition, archive), cwd: kit, strip: 1, sync: true });
  const lent = Object.keys(packages).filter(
    (place) => /^node_modules\/(?!.*node_modules)/.test(place) && fs.existsSync(inPackage(place)),
  );
  for (const place of [...lent, "node_modules/.bin", "node_modules/.package-lock.json"]) {
    fs.mkdirSync(path.dirname(path.join(edition, place)), { recursive: true });
    fs.symlinkSync(inPackage(place), path.join(edition, place), "junction");
  }
  return edition;
}

/** Installs a course from `init` in a moment: unpacks its kit, and lends it all of this checkout's packages. */
export function installLentCourse(course: string): void {
  const modules = path.join(course, "node_modules");
  const kit = path.join(modules, "bullseye-kit");
  fs.mkdirSync(kit, { recursive: true });
  extract({ file: path.join(course, archiveOf(kitManifest())), cwd: kit, strip: 1, sync: true });
  for (const name of fs.readdirSync(inPackage("node_modules")).filter((each) => each[0] !== "."))
    fs.symlinkSync(inPackage("node_modules", name), path.join(modules, name), "junction");
  fs.mkdirSync(path.join(modules, ".bin"));
  fs.symlinkSync(path.join(kit, "bin/bullseye.js"), path.join(modules, ".bin/bullseye"));
  fs.chmodSync(path.join(kit, "bin/bullseye.js"), 0o755);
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
  for (const name of CLONE_FILES) {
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
