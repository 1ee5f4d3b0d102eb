// Changes several files, or none of them.
import fs from "node:fs";
import { InputError } from "../../../grader/base";
import { readBytes, writeWhole } from "../../../grader/node";

export type Write = (file: string, content: string | Uint8Array) => void;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * If the work throws, every file that it wrote is put back.
 * @returns the files that it changed
 */
export function allOrNothing(work: (write: Write) => void): string[] {
  const originals = new Map<string, Buffer | undefined>();
  const write: Write = (file, content) => {
    const original = fs.existsSync(file) ? readBytes(file) : undefined;
    if (original?.equals(Buffer.from(content))) return;
    writeWhole(file, content);
    if (!originals.has(file)) originals.set(file, original);
  };
  // Ctrl-C still ends a program that the work waits for. That is an error like any other.
  const stayAlive = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, stayAlive);
  try {
    work(write);
    return [...originals.keys()];
  } catch (error) {
    for (const [file, original] of originals) {
      if (original) writeWhole(file, original);
      else fs.rmSync(file);
    }
    if (error instanceof InputError) throw new InputError(`${error.message}\nNothing was changed.`);
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stayAlive);
  }
}
