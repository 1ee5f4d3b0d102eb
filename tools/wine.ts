// Node's Windows build under Wine, for the full tests. It is set up once, in the user's cache.
import fs from "node:fs";
import path from "node:path";
import { writeWhole } from "../grader/node";
import { userCacheFolder } from "../grader/node/places.js";
import { findConda } from "../kit/setup/python.js";
import { install, progress, SetupError } from "../kit/setup/programs.js";

const home = path.join(userCacheFolder, "wine-1");
const readyFile = path.join(home, "ready");

export const DRIVE_C = path.join(home, "prefix", "drive_c");
export const WINDOWS_NODE = path.join(DRIVE_C, "node", "node.exe");
export const WINDOWS_COMPILER = "x86_64-w64-mingw32-gcc";

/** Without Wine's offers to download .NET and a browser, and with file names in UTF-8. */
export const WINE_ENVIRONMENT = {
  WINEPREFIX: path.dirname(DRIVE_C),
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  WINEDEBUG: "-all",
  LC_ALL: "C.UTF-8",
};

/** esbuild wants Windows' source of random numbers under a name that Wine 8 lacks. */
const MISSING_LIBRARY =
  "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n";

export function ensureWine(): void {
  if (fs.existsSync(readyFile)) return;
  const conda = findConda();
  if (!conda)
    throw new SetupError(
      "The Windows tests get Node for Windows from conda-forge, and need micromamba, mamba or conda on PATH.",
    );
  progress("Setting up Node for Windows under Wine...");
  fs.rmSync(home, { recursive: true, force: true });
  const definition = path.join(home, "bcryptprimitives.def");
  writeWhole(definition, MISSING_LIBRARY);
  const env = {
    ...process.env,
    ...WINE_ENVIRONMENT,
    CONDA_SUBDIR: "win-64",
    CONDA_OVERRIDE_WIN: "10",
  };
  const steps: [string, ...string[]][] = [
    ["wine", "winecfg", "-v", "win10"],
    [
      conda,
      "create",
      "--yes",
      "--no-deps",
      "--prefix",
      path.dirname(WINDOWS_NODE),
      "--override-channels",
      "--channel",
      "conda-forge",
      "nodejs=20",
    ],
    [
      WINDOWS_COMPILER,
      "-shared",
      "-nostdlib",
      "-Wl,-e,0",
      definition,
      "-o",
      path.join(DRIVE_C, "windows", "system32", "bcryptprimitives.dll"),
    ],
  ];
  for (const [program, ...args] of steps)
    if (!install(program, args, { env }))
      throw new SetupError(`Wine could not be set up: ${program} failed.`);
  writeWhole(readyFile, "");
}
