// Starts JupyterLab with the course's kernel and settings, none of which touch the user's own Jupyter.
import { fork } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeWhole } from "../../../grader/node";
import { currentCourse, workFolder } from "../../common/current-course";
import { ensureJupyter } from "./find-jupyter.js";
import { SetupError } from "../../setup/programs.js";
import { FIRST_SETTINGS } from "../extension/config";
import { installExtension } from "./install-extension";
import { isListening, jupyterHome } from "./running";

export interface Lab {
  address: string;
  /** Settles with the exit status once JupyterLab has ended. */
  ended: Promise<number | null>;
  stop(): void;
}

/** Jupyter's folders for one work/ folder, with the kernel registered in them. */
function jupyterEnvironment(
  work: string = workFolder(),
): NodeJS.ProcessEnv & { JUPYTER_PATH: string } {
  const home = jupyterHome(work);
  const argv = [process.execPath, require.resolve("../desktop-kernel/main"), "{connection_file}"];
  writeWhole(
    path.join(home, "kernels", "tslab", "kernel.json"),
    JSON.stringify({
      argv,
      display_name: "TypeScript",
      language: "typescript",
      // Windows has no signal to send, and Node can miss one that comes as a script starts.
      interrupt_mode: "message",
    }),
  );
  return {
    ...process.env,
    BULLSEYE_WORK: work,
    BULLSEYE_COURSE: currentCourse().folder,
    JUPYTER_PATH: home,
    JUPYTER_CONFIG_DIR: path.join(home, "config"),
    JUPYTER_DATA_DIR: path.join(home, "data"),
    JUPYTERLAB_SETTINGS_DIR: path.join(home, "settings"),
    JUPYTERLAB_WORKSPACES_DIR: path.join(home, "workspaces"),
  };
}

function writeFirst(file: string, content: object): void {
  if (!fs.existsSync(file)) writeWhole(file, JSON.stringify(content));
}

/** Jupyter prints its address a moment before it listens there. */
async function untilListening(port: number, lab: ChildProcess): Promise<void> {
  while (lab.exitCode === null && lab.signalCode === null) {
    if (await isListening(port)) return;
    await sleep(50);
  }
}

/** @param isInUse whether another is running for the same work */
export function startLab(port: number, isInUse: boolean): Promise<Lab> {
  const { program, args } = ensureJupyter();
  const token = randomBytes(24).toString("hex");
  const env = jupyterEnvironment();
  for (const [name, settings] of Object.entries(FIRST_SETTINGS)) {
    writeFirst(
      path.join(env.JUPYTER_PATH, "settings", "@jupyterlab", `${name}.jupyterlab-settings`),
      settings,
    );
  }
  installExtension(env.JUPYTER_PATH, currentCourse(), isInUse);
  const lab = fork(
    require.resolve("./keeper"),
    [
      program,
      ...args,
      "--no-browser",
      "--allow-root",
      "-y",
      "--ip=127.0.0.1",
      `--port=${port}`,
      "--ServerApp.port_retries=100",
      "--ZMQChannelsWebsocketConnection.limit_rate=False",
      "--MultiKernelManager.default_kernel_name=tslab",
      "--KernelSpecManager.ensure_native_kernel=False",
      "--KernelSpecManager.allowed_kernelspecs=tslab",
      // The record of what was given, and what games keep, lie in work/.bullseye/.
      "--ContentsManager.allow_hidden=True",
      "--LabApp.extension_manager=readonly",
    ],
    {
      cwd: workFolder(),
      env: { ...env, JUPYTER_TOKEN: token },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      detached: true,
      execArgv: [],
    },
  );
  const ended = once(lab, "exit").then(
    ([status]) => status as number | null,
    () => null,
  );
  const stop = (): void => void (lab.connected && lab.disconnect());
  return new Promise((resolve, reject) => {
    let log = "";
    let announced: Promise<void> | undefined;
    lab.stderr?.on("data", (data: Buffer) => {
      log = (log + data.toString()).slice(-4000);
      const [, chosenPort] = /http:\/\/127\.0\.0\.1:(\d+)\/lab/.exec(log) ?? [];
      if (chosenPort)
        announced ??= untilListening(Number(chosenPort), lab).then(() => {
          const address = `http://127.0.0.1:${chosenPort}/lab?token=${token}`;
          lab.send(address, () => resolve({ address, ended, stop }));
        });
    });
    lab
      .on("error", reject)
      .on("exit", () => reject(new SetupError(`JupyterLab did not start. It said:\n${log}`)));
  });
}
