// The full tests use the real parts, so those are installed first. Only here, and only as root, may apt be used.
import { ensureJupyter } from "../kit/jupyter/lab/find-jupyter.js";
import {
  buildNodeCanvas,
  canvasLibraries,
  DEBIAN_PACKAGES,
  isNodeCanvasBuilt,
  nodeCanvasRemedy,
} from "../kit/setup/node-canvas.js";
import { ensure } from "../kit/setup/prepare.js";
import { findProgram, install, progress, SetupError } from "../kit/setup/programs.js";
import { ensureWine, WINDOWS_COMPILER } from "./wine";

function installSystemPackages(packages: string[]): void {
  if (packages.length === 0 || process.getuid?.() !== 0 || !findProgram("apt-get")) return;
  progress(`Installing ${packages.join(", ")} for the tests...`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  install("apt-get", ["update", "-qq"], options);
  install("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], options);
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
}

/** Programs that the tests run, and the Debian packages of each. */
const PROGRAMS = {
  unzip: "unzip",
  pgrep: "procps",
  script: "bsdutils",
  git: "git",
  wine: "wine wine64",
  [WINDOWS_COMPILER]: "gcc-mingw-w64-x86-64-win32",
};

export function prepareFullTests(): void {
  const lacking = (): string[] =>
    Object.entries(PROGRAMS).flatMap(([program, names]) =>
      findProgram(program) ? [] : names.split(" "),
    );
  installSystemPackages([
    ...(isNodeCanvasBuilt() || canvasLibraries() ? [] : DEBIAN_PACKAGES),
    ...(findChromium() ? [] : ["chromium"]),
    ...lacking(),
  ]);
  if (lacking().length > 0)
    throw new SetupError(
      `The full tests need more programs. To get them: sudo apt-get install ${lacking().join(" ")}`,
    );
  if (!findChromium())
    throw new SetupError(
      "The tests need Chromium on PATH, or its path in CHROMIUM. To get it: sudo apt-get install chromium",
    );
  ensureJupyter();
  ensureWine();
  ensure(() => !isNodeCanvasBuilt(), buildNodeCanvas);
  if (!isNodeCanvasBuilt())
    throw new SetupError(`The tests need node-canvas. To get it: ${nodeCanvasRemedy()}`);
}
