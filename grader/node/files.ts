import fs from "node:fs";
import path from "node:path";
import { decodeText } from "../base/encoding";
import { codeOf, fileTrouble, InputError } from "../base/errors";
import { filesUnder, forUser } from "./paths";

export function readBytes(file: string): Buffer {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    throw new InputError(`Cannot read ${forUser(file)}: ${fileTrouble(error)}.`);
  }
}

/** Reads a text file however an editor saved it. */
export function readText(file: string): string {
  return decodeText(readBytes(file)).text;
}

/** Every file below a folder, named as `filesUnder` names it. */
export function readTexts(folder: string): { name: string; text: string }[] {
  return filesUnder(folder).map((name) => ({ name, text: readText(path.join(folder, name)) }));
}

/** Windows will not replace a file that another program has open. */
function isHeld(error: unknown): boolean {
  return process.platform === "win32" && ["EPERM", "EBUSY", "EACCES"].includes(codeOf(error) ?? "");
}

/** A virus scanner holds each new file for a moment, so this tries for three seconds. */
function rename(from: string, to: string, triesLeft: number = 30): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (!isHeld(error) || triesLeft === 0) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
    rename(from, to, triesLeft - 1);
  }
}

/** Writes the whole file or none of it, so that an interruption or a full disk spoils nothing. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.partial`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(draft, content);
    rename(draft, file);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    const trouble = isHeld(error)
      ? "it is read-only, or another program such as Excel has it open. Close it there, and try again"
      : fileTrouble(error);
    throw new InputError(`Cannot write ${forUser(file)}: ${trouble}.`);
  }
}
