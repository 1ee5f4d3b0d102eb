// The commands of those who work on the kit. bin/develop.js has installed and built it.
import "../grader/node";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { messageOf } from "../grader/base";
import { packageRoot } from "../grader/node";
import { remark } from "../kit/common/output";
import { isNodeCanvasBuilt } from "../kit/setup/node-canvas.js";
import { prepareFullTests } from "./test-needs";

/** Runs a package's program without a shell, so that it works alike on every system. */
function runProgram(name: string, script: string, args: string[]): number {
  const file = path.join(path.dirname(require.resolve(`${name}/package.json`)), script);
  return (
    spawnSync(process.execPath, [file, ...args], { cwd: packageRoot, stdio: "inherit" }).status ?? 1
  );
}

/** The jest.config.js at the root is the course's. */
function runJest(args: string[]): number {
  return runProgram("jest", "bin/jest.js", ["--config=test/jest.config.json", ...args]);
}

const CODE = "**/*.{ts,tsx,js,css}";

const COMMANDS: Record<string, (args: string[]) => number | Promise<number>> = {
  // npm asks for this before it packs the kit or installs it from git. By now it is done.
  "build": () => 0,
  "test"(args): number {
    // The quick tests need only Node, so they never wait for node-canvas to compile.
    if (!isNodeCanvasBuilt()) process.env.BULLSEYE_RENDERER = "@napi-rs/canvas";
    return runJest([...args, "--testPathIgnorePatterns=/test/full/"]);
  },
  "test:full"(args): number {
    prepareFullTests();
    return runJest(args);
  },
  "format": () => runProgram("prettier", "bin/prettier.cjs", ["--write", "--log-level=warn", CODE]),
  "format:check": () => runProgram("prettier", "bin/prettier.cjs", ["--check", CODE]),
  "lint": (args) =>
    runProgram("eslint", "bin/eslint.js", [
      "--max-warnings=0",
      "--ignore-pattern=work/",
      ".",
      ...args,
    ]),
  "typecheck": (args) => runProgram("typescript", "bin/tsc", args),
  "bench": async (args) => (await import("./bench/main")).bench(args),
  "pictures": async () => (await import("./pictures")).drawPictures(),
};

export async function main([name, ...args]: string[]): Promise<void> {
  try {
    process.exitCode = await COMMANDS[name](args);
  } catch (error) {
    remark(messageOf(error));
    process.exitCode = 3;
  }
}
