// What a student installs.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { sum } from "../../grader/base";
import { MB } from "../../grader";
import { inPackage } from "../../grader/node";
import { npm } from "../../kit/setup/programs.js";

/** @returns the room that its packages take on the disk, and the time that they take to install */
export function editionFigures(out: string): { megabytes: number; seconds: number } {
  execFileSync(process.execPath, [
    inPackage("bin", "bullseye.js"),
    "release",
    "student",
    "--out",
    out,
  ]);
  const start = performance.now();
  if (!npm(["ci", "--ignore-scripts"], { cwd: out }))
    throw new Error("The edition did not install.");
  const seconds = (performance.now() - start) / 1000;
  const modules = path.join(out, "node_modules");
  const names = fs.readdirSync(modules, { recursive: true, encoding: "utf8" });
  const blocks = sum(names.map((name) => fs.lstatSync(path.join(modules, name)).blocks));
  return { megabytes: (512 * blocks) / MB, seconds };
}
