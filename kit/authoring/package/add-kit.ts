// Gives an edition the kit: a package that is built ready to run, and the one script that installs it.
import { createHash } from "node:crypto";
import type { Course } from "../../../grader";
import { packageRoot } from "../../../grader/node";
import { domFilesFor } from "../../common/dom-files";
import { jsonFile, textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { readyMadeParts } from "../../jupyter/lab/extension-parts";
import { carriedBy, isCarried } from "./carried-packages";
import { archiveOf, kitManifest, packed, readFromKit } from "./kit-package";
import type { KitManifest, Versions } from "./kit-package";
import { lockFileFor } from "./lock-file";
import type { Package } from "./lock-file";
import { partOfKit } from "./part-of-kit";

/** What an edition can do. */
export interface Side {
  name: string;
  commands: string[];
  /** Any others, as paths in the package. */
  programs: string[];
}

export const STUDENT_SIDE: Side = {
  name: "student",
  commands: ["start", "grade", "render", "play", "simulate", "submit", "reset"],
  programs: [],
};

export const GRADESCOPE_SIDE: Side = {
  name: "gradescope",
  commands: ["grade"],
  programs: ["dist/kit/lms/gradescope/run.js"],
};

/** No code names these: students type the commands, and compilers look for the types. */
const TOOLS = ["jest", "eslint", "@types/node"];
/** Node has these built in, so no code seems to need them. But a game's page does. */
const FOR_PAGES = ["buffer", "string_decoder"];
const INSTALLER = "bin/bullseye.js";
/** As it stands in a notebook's JSON. */
const IMPORT_OF_TSLAB = /(from|import|require)[\s(]*(\\"|')tslab/;

function programsOf(side: Side, { bin, exports }: KitManifest): string[] {
  const exported = Object.values(exports).flatMap((entry) =>
    typeof entry === "string" ? [entry] : Object.values(entry),
  );
  return [
    ...Object.values(bin),
    ...exported.map((file) => file.replace("./", "")),
    "dist/kit/cli/main.js",
    ...side.commands.map((name) => `dist/kit/cli/commands/${name}.js`),
    ...side.programs,
    "LICENSE",
  ];
}

/** Cells can import tslab, which is large. So an edition has it only if a lesson does. */
function unusedPackages(edition: FileMap): string[] {
  const lessons = [...edition.keys()].filter((name) => name.endsWith(".ipynb"));
  const importsIt = (name: string): boolean => IMPORT_OF_TSLAB.test(textIn(edition, name));
  return lessons.some(importsIt) ? [] : ["tslab"];
}

/** A course's types lead into the kit's sources. An edition lacks the types of many of their packages, which `tsc` must not hold against it. */
function withoutTypeCheck(name: string, bytes: Buffer): Buffer {
  const isSource = /(?<!\.d)\.tsx?$/.test(name);
  return isSource ? Buffer.concat([Buffer.from("// @ts-nocheck\n"), bytes]) : bytes;
}

/** The version holds a mark of the contents, by which an edition knows that its installed kit is out of date. */
function packageOf(
  side: Side,
  course: Course,
  edition: FileMap,
): { manifest: KitManifest; files: FileMap } {
  const kit = kitManifest();
  const part = partOfKit(programsOf(side, kit));
  const own = readFromKit(part.files);
  const files = new Map([
    ...[...own].map(([name, bytes]) => [name, withoutTypeCheck(name, bytes)] as const),
    ...carriedBy(own),
    ...readFromKit(domFilesFor(course, edition)),
    ...(side.commands.includes("start") ? readyMadeParts() : []),
  ]);
  const mark = createHash("sha256");
  for (const [name, bytes] of files) mark.update(name).update(bytes);
  const unused = unusedPackages(edition);
  const needed = [...part.packages, ...TOOLS, ...FOR_PAGES].filter(
    (name) => !unused.includes(name) && !isCarried(name),
  );
  for (const name of needed) mark.update(name);
  const isNeeded = ([name]: string[]): boolean => needed.includes(name);
  const manifest = {
    ...kit,
    version: `${kit.version}-${side.name}-${mark.digest("hex").slice(0, 8)}`,
    dependencies: Object.fromEntries(Object.entries(kit.dependencies).filter(isNeeded)),
  };
  const forDevelopers = { files: undefined, scripts: undefined, devDependencies: undefined };
  files.set("package.json", jsonFile({ ...manifest, ...forDevelopers }));
  return { manifest, files };
}

function lockEntry(manifest: KitManifest, archive: Buffer): Package {
  const { version, dependencies, optionalDependencies, bin, engines } = manifest;
  const resolved = `file:${archiveOf(manifest)}`;
  const integrity = `sha512-${createHash("sha512").update(archive).digest("base64")}`;
  return { version, resolved, integrity, dependencies, optionalDependencies, bin, engines };
}

/** @param edition the course's part, whose package.json has the course's own packages */
export async function withKit(edition: FileMap, course: Course, side: Side): Promise<FileMap> {
  const { manifest: kit, files } = packageOf(side, course, edition);
  const archive = await packed(files);
  const own = JSON.parse(textIn(edition, "package.json")) as { dependencies: Versions };
  const dependencies = { [kit.name]: `file:${archiveOf(kit)}`, ...own.dependencies };
  const scripts = Object.fromEntries(
    [...side.commands, "doctor"].map((name) => [name, `node ${INSTALLER} ${name}`]),
  );
  const { engines, allowScripts } = kit;
  const manifest = { ...own, engines, scripts, allowScripts, dependencies };
  const lock = lockFileFor([course.folder, packageRoot], {
    "": { dependencies, engines },
    [`node_modules/${kit.name}`]: lockEntry(kit, archive),
  });
  const whole = new Map(edition)
    .set("package.json", jsonFile(manifest))
    .set(archiveOf(kit), archive)
    .set(INSTALLER, files.get("dist/edition-installer.js") as Buffer)
    // A lock file that a student's npm wrote or changed would be in the way of a later pull.
    .set(".npmrc", Buffer.from(lock ? "save=false\n" : "package-lock=false\n"));
  return lock ? whole.set("package-lock.json", jsonFile(lock)) : whole;
}
