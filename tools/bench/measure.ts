import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { writeWhole } from "../../grader/node";
import type { SourceFile } from "../../grader";
import { followMemory } from "../memory";

export interface Measurement {
  seconds: number;
  megabytes: number;
}

/** Runs a program to its end. A run that went wrong must never pass for a fast one, so `isRight` sees its status and output. */
export async function measure(
  program: string,
  args: string[],
  cwd: string,
  isRight: (status: number | null, output: string) => boolean,
  variables: NodeJS.ProcessEnv = {},
): Promise<Measurement> {
  const start = performance.now();
  const env = { ...process.env, ...variables };
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const peak = followMemory(child.pid);
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (data: Buffer) => (output += data.toString()));
  const [status] = (await once(child, "close")) as [number | null];
  const measurement = { seconds: (performance.now() - start) / 1000, megabytes: peak() };
  if (!isRight(status, output)) throw new Error(`${args.join(" ")} went wrong:\n${output}`);
  return measurement;
}

export function writeAnswer(folder: string, files: SourceFile[]): void {
  for (const { name, text } of files) writeWhole(path.join(folder, name), text);
}
