// The kit as a package, installed outside the checkout.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { filesUnder, inPackage, packageRoot } from "../../grader/node/paths";
import { findJupyter } from "../../kit/jupyter/lab/find-jupyter.js";
import { openKernel } from "../../tools/kernel-client";
import { copyOfKit } from "../support/copy-of-kit";
import { answer, folderWith, run, under } from "../support/kit";
import type { RunOptions } from "../support/kit";
import { firstStepInPanel } from "../support/panel";
import { serving } from "../support/lab";

/** Compiling node-canvas is slow, so these installs go as on a machine without its libraries. */
const NO_CANVAS = {
  PKG_CONFIG_LIBDIR: "nowhere",
  PKG_CONFIG_PATH: "",
  npm_config_canvas_binary_host_mirror: "file:///nowhere",
};

const NOBODY = 65_534;

function succeed(program: string, args: string[], options: RunOptions): string {
  const { status, stdout, stderr } = run(program, args, options);
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

function tarball(): string {
  const folder = folderWith();
  succeed("npm", ["pack", "--pack-destination", folder], { cwd: packageRoot });
  return path.join(folder, fs.readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
function gitUrl(): string {
  const cwd = folderWith();
  for (const name of fs
    .readdirSync(packageRoot)
    .filter((entry) => !["node_modules", "dist", "work", ".git", ".bullseye"].includes(entry))) {
    fs.cpSync(inPackage(name), path.join(cwd, name), { recursive: true });
  }
  for (const args of [["init"], ["add", "."], ["commit", "-m", "The kit"]])
    succeed("git", ["-c", "user.name=Sample", "-c", "user.email=sample@example.com", ...args], {
      cwd,
    });
  return `git+${pathToFileURL(cwd).href}`;
}

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_source, source) => {
  const project = folderWith({ "package.json": "{}" });
  const kit = path.join(project, "node_modules", "bullseye-kit");
  const program = path.join(project, "node_modules", ".bin", "bullseye");
  const home = folderWith({
    ...under("class/ana/", answer("darts")),
    ...under("class/bo/", answer("darts", { replace: { "    return 0;": "    return 5;" } })),
    ...under("snake/", answer("snake")),
  });
  const env = { BULLSEYE_WORK: "", XDG_CACHE_HOME: path.join(home, "cache") };
  const options = { cwd: home, env, uid: process.getuid?.() === 0 ? NOBODY : undefined };
  const bullseye = (...args: string[]) => succeed(program, args, options);
  const state = () =>
    filesUnder(kit).map((file) => `${file} ${fs.statSync(path.join(kit, file)).mtimeMs}`);
  let installed: string[];

  beforeAll(() => {
    succeed("npm", ["install", "--engine-strict", "--prefer-offline", "--no-audit", source()], {
      cwd: project,
      env: NO_CANVAS,
    });
    installed = state();
    for (const folder of [path.dirname(home), project]) fs.chmodSync(folder, 0o755);
    fs.chmodSync(home, 0o777);
  });

  test("it holds no course, and makes one with the games of a clone", () => {
    expect(filesUnder(kit).filter((file) => /darts|snake|tower|hidden\.spec/.test(file))).toEqual(
      [],
    );
    expect(bullseye("grade", "--help")).toContain("Usage:");
    expect(run(program, ["grade", "snake"], options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("There is no course.json here or above"),
    });
    expect(bullseye("init", "empty")).toContain("--games");
    const clone = copyOfKit();
    fs.chmodSync(clone, 0o755);
    expect(bullseye("init", ".", "--games", clone)).toContain("Made a course");
  });

  test("it grades, renders and runs a class without node-canvas, for a user who is not root", () => {
    expect(JSON.parse(bullseye("grade", "snake", "--json"))).toMatchObject({
      score: 100,
      renderer: "@napi-rs/canvas",
    });
    bullseye("render", "darts", "--out", "board.png");
    expect(fs.readFileSync(path.join(home, "board.png")).readUInt32BE(16)).toBe(300);
    bullseye("class", "class", "--out", "results");
    expect(fs.readFileSync(path.join(home, "results", "grades.csv"), "utf8")).toMatch(
      /ana,ana,100,graded.*\s+bo,bo,95,graded,76,19/,
    );
    expect(bullseye("release", "student", "--out", "edition")).toContain("Wrote the students'");
  });

  test("it uses node-canvas once that is there", () => {
    fs.cpSync(inPackage("node_modules", "canvas"), path.join(project, "node_modules", "canvas"), {
      recursive: true,
    });
    expect(JSON.parse(bullseye("grade", "class/ana", "--json"))).toMatchObject({
      score: 100,
      renderer: "node-canvas",
    });
  });

  test("it starts the lessons, with work/ in the course", async () => {
    const PATH = [path.dirname(findJupyter()!.program), process.env.PATH].join(path.delimiter);
    const lab = await serving(["start"], { ...env, PATH }, program, home);
    try {
      const kernel = await openKernel(lab.address);
      const { shown } = await kernel.run(
        'import { check } from "bullseye-kit/notebook"; import { GRID_SIZE } from "bullseye-kit/snake"; check(GRID_SIZE ? "dart" : "");',
      );
      expect(shown).toContain("Next: Write Dart");
      expect(await firstStepInPanel(lab.address)).toContain("The dart");
    } finally {
      await lab.stop();
    }
    expect(filesUnder(path.join(home, "work"))).toContain("darts/Dart.ts");
  });

  test("nothing was written into the package", () => {
    expect([installed.length > 100, state()]).toEqual([true, installed]);
  });
});
