// A course's own TypeScript, built when it is first needed and again when it has changed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import vm from "node:vm";
import * as basics from "../../base/api";
import type { BundledPackage, CourseModule } from "../../host";
import { writeWhole } from "../files";
import { cacheFolder, inPackage } from "../paths";

export interface BuildRequest {
  course: string;
  files: string[];
  /** A worker in a browser runs the same script as Node, but has no packages of its own. For the sandbox, the one file is a package's name. */
  platform: "node" | "worker" | "browser" | "sandbox";
}

export interface Built {
  code: string;
  /** Every file that went into it. */
  inputs: string[];
  /** What it leaves to be imported. */
  imports: string[];
}

type Script = (module: { exports?: CourseModule[] }, require: (name: string) => unknown) => void;

interface Kept extends Built {
  stamp: string;
  /** Compiled once, so that V8 keeps its optimised code from one hand-in to the next. */
  script?: Script;
}

const BUILDER = inPackage("dist", "grader", "node", "course-code", "build.js");
const inMemory = new Map<string, Kept>();

function stampOf(files: string[]): string {
  const stats = files.map((file) => fs.statSync(file, { throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.size} ${stat?.ctimeMs}`).join();
}

function fromDisk(file: string): Kept | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, "utf8")) as Kept;
  } catch {
    return undefined;
  }
}

function buildAndKeep(request: string, file: string): Kept {
  const options = { input: request, encoding: "utf8", maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILDER], options);
  if (status !== 0) throw new Error(stderr);
  const built = JSON.parse(stdout) as Built;
  const kept = { ...built, stamp: stampOf(built.inputs) };
  try {
    writeWhole(file, JSON.stringify(kept));
  } catch {
    // A cache that cannot be written costs only time.
  }
  return kept;
}

function upToDate(request: BuildRequest): Kept {
  const text = JSON.stringify(request);
  const key = createHash("sha1").update(BUILDER).update(text).digest("hex");
  const file = path.join(cacheFolder, "courses", `${key}.json`);
  const known = inMemory.get(key) ?? fromDisk(file);
  const kept = known && known.stamp === stampOf(known.inputs) ? known : buildAndKeep(text, file);
  inMemory.set(key, kept);
  return kept;
}

/** A package that the course has installed, or else one of the kit's. */
function requirePackage(course: string, name: string): unknown {
  const fromKit = createRequire(inPackage("package.json"));
  return fromKit(fromKit.resolve(name, { paths: [course, inPackage()] })) as unknown;
}

export function courseModules(
  course: string,
  files: string[],
  provided: Record<string, object>,
): CourseModule[] {
  const kept = upToDate({ course, files, platform: "node" });
  const modules: Record<string, object> = { "bullseye-kit/basics": basics, ...provided };
  const module: Parameters<Script>[0] = {};
  kept.script ??= vm.compileFunction(kept.code, ["module", "require"]) as Script;
  kept.script(module, (name) => modules[name] ?? requirePackage(course, name));
  return module.exports ?? [];
}

/** The script that `courseModules` runs, for a host that cannot build it. */
export function builtScript(course: string, files: string[]): string {
  return upToDate({ course, files, platform: "worker" }).code;
}

/** One script for a browser. */
export function pageScript(course: string, file: string): string {
  return upToDate({ course, files: [file], platform: "browser" }).code;
}

export function bundledPackage(course: string, specifier: string): BundledPackage {
  const { code, imports } = upToDate({ course, files: [specifier], platform: "sandbox" });
  return { code, imports };
}
