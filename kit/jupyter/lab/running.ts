// Whether a JupyterLab is already serving a work/ folder.
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { cacheFolder, filesUnder } from "../../../grader/node";

/** Where Jupyter keeps its own files for one work/ folder. */
export function jupyterHome(work: string): string {
  const name = createHash("sha1").update(work).digest("hex").slice(0, 10);
  return path.join(cacheFolder, "jupyter", name);
}

export async function isListening(port: number): Promise<boolean> {
  const socket = net.connect(port, "127.0.0.1");
  const isConnected = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return isConnected;
}

/** Jupyter leaves this file behind when it is killed, and process ids are used again, so the port must answer too. */
async function isLive(serverFile: string): Promise<boolean> {
  try {
    const { pid, port } = JSON.parse(fs.readFileSync(serverFile, "utf8")) as Record<string, number>;
    return process.kill(pid, 0) && (await isListening(port));
  } catch {
    return false;
  }
}

export async function isLabRunning(work: string): Promise<boolean> {
  const runtime = path.join(jupyterHome(work), "data", "runtime");
  const servers = filesUnder(runtime).filter((file) => /^jpserver-\d+\.json$/.test(file));
  const states = await Promise.all(servers.map((file) => isLive(path.join(runtime, file))));
  return states.includes(true);
}
