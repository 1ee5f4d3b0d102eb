import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { afterAll } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { DRIVE_C, WINDOWS_NODE, WINE_ENVIRONMENT } from "../../tools/wine";
import { CLONE_FILES } from "./copy-of-kit";
import { folderWith, run, userEnvironment } from "./kit";

/** A folder on drive C, with a space and an accent in its name. */
export const home = fs.mkdtempSync(path.join(DRIVE_C, "Cours d'été "));
afterAll(() => fs.rmSync(home, { recursive: true, force: true }));

export const windowsPath = (file: string) =>
  `C:\\${path.relative(DRIVE_C, file).replaceAll("/", "\\")}`;

/** A checkout with the packages for Windows. It builds itself there, on its first command. */
export function windowsKit(): string {
  const kit = path.join(home, "kit");
  for (const name of CLONE_FILES)
    fs.cpSync(inPackage(name), path.join(kit, name), { recursive: true });
  const { status, stderr } = run(
    "npm",
    ["ci", "--os=win32", "--cpu=x64", "--ignore-scripts", "--prefer-offline", "--no-audit"],
    { cwd: kit },
  );
  if (status !== 0) throw new Error(stderr);
  return kit;
}

/** Wine itself now and then trips Linux's loader as it ends a process. No Windows program can print this. */
const OF_LINUX_LOADER = /^Inconsistency detected by ld\.so: .*\n/gm;

/** Node under Wine cannot use the pipes of Linux, so what it prints goes to files. */
export function startNode(args: string[], cwd: string) {
  const logs = folderWith();
  const files = ["stdout", "stderr"].map((name) => path.join(logs, name));
  const descriptors = files.map((file) => fs.openSync(file, "w"));
  const env = userEnvironment({
    ...WINE_ENVIRONMENT,
    BULLSEYE_WORK: "",
    BULLSEYE_RENDERER: "@napi-rs/canvas",
    NODE_EXTRA_CA_CERTS: undefined,
  });
  const child = spawn("wine", [WINDOWS_NODE, ...args], {
    cwd,
    env,
    stdio: ["ignore", ...descriptors],
  });
  descriptors.forEach((descriptor) => fs.closeSync(descriptor));
  const printed = () => ({
    stdout: fs.readFileSync(files[0], "utf8"),
    stderr: fs.readFileSync(files[1], "utf8").replace(OF_LINUX_LOADER, ""),
  });
  return {
    child,
    printed,
    ended: once(child, "exit").then(([status]) => ({ status, ...printed() })),
  };
}
