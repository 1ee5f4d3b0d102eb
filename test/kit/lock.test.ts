import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { copyOfKit, inKit } from "../support/copy-of-kit";
import { eventually } from "../support/eventually";
import { folderWith } from "../support/kit";

test("set-up gets past a lock whose process id has been used again", () => {
  const kit = copyOfKit({ ".bullseye/setup.lock": String(process.pid) });
  fs.utimesSync(path.join(kit, ".bullseye/setup.lock"), new Date(0), new Date(0));
  expect(inKit(kit, ["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Usage"),
  });
});

test("a lock stays fresh while its owner is blocked, and whoever waits is told for what", async () => {
  const file = path.join(folderWith(), "lock");
  const take = (then: string) =>
    spawn(process.execPath, [
      "-e",
      `require(process.argv[1]).takeLock(process.argv[2], "testing"); console.log("mine"); ${then}`,
      inPackage("kit/setup/lock.js"),
      file,
    ]);
  const owner = take("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
  try {
    await once(owner.stdout, "data");
    fs.utimesSync(file, new Date(0), new Date(0));
    await eventually(() => expect(fs.statSync(file).mtimeMs).toBeGreaterThan(0));
    const waiter = take("");
    expect(String(await once(waiter.stderr, "data"))).toContain(
      `(process ${owner.pid}), which is testing. It holds ${file}`,
    );
    owner.kill("SIGKILL");
    expect(String(await once(waiter.stdout, "data"))).toBe("mine\n");
  } finally {
    owner.kill("SIGKILL");
  }
});
