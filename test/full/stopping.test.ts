// However `start` ends, nothing of it lives on.
import { spawn } from "node:child_process";
import { expect, test } from "@jest/globals";
import { packageRoot } from "../../grader/node/paths";
import { openKernel } from "../../tools/kernel-client";
import { eventually } from "../support/eventually";
import { folderWith, run, userEnvironment } from "../support/kit";
import { addressOf } from "../support/lab";

function familyOf(pid: number): { pid: number; command: string }[] {
  const children = run("pgrep", ["-aP", String(pid)])
    .stdout.split("\n")
    .filter(Boolean);
  return children.flatMap((line) => [
    { pid: parseInt(line), command: line },
    ...familyOf(parseInt(line)),
  ]);
}

const isAlive = (pid: number) =>
  /^[^Z]/.test(run("ps", ["-o", "stat=", "-p", String(pid)]).stdout.trim());

type Find = (words: string) => number;

test.each<[string, (npm: number, find: Find) => void]>([
  ["Ctrl-C", (npm) => process.kill(-npm, "SIGINT")],
  ["a closed terminal", (npm) => process.kill(-npm, "SIGHUP")],
  ["a killed npm", (npm) => process.kill(npm, "SIGKILL")],
  ["a killed start", (_npm, find) => process.kill(find("bullseye.js start"), "SIGKILL")],
  ["a killed JupyterLab", (_npm, find) => process.kill(find("--no-browser"), "SIGKILL")],
])("%s ends every process, a looping kernel included", async (_how, end) => {
  // In a process group of its own, as in a terminal.
  const npm = spawn("npm", ["start"], {
    cwd: packageRoot,
    detached: true,
    env: userEnvironment({ BULLSEYE_WORK: folderWith() }),
  });
  const kernel = await openKernel((await addressOf(npm)).address);
  await kernel.run('import { check } from "bullseye-kit/notebook"; check("dart");');
  await new Promise<void>(
    (resolve) => void kernel.run('await null; console.log("looping"); for (;;);', resolve),
  );
  const family = familyOf(npm.pid!);
  const living = () =>
    [{ pid: npm.pid!, command: "npm" }, ...family].filter(({ pid }) => isAlive(pid));
  try {
    expect(
      family.filter(({ command }) => /kernel.main|(supervisor|compiler)\.js/.test(command)),
    ).toHaveLength(3);
    end(npm.pid!, (words) => family.findLast(({ command }) => command.includes(words))!.pid);
    await eventually(() => expect(living()).toEqual([]));
  } finally {
    for (const { pid } of living()) process.kill(pid, "SIGKILL");
  }
});
