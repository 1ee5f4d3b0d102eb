import fs from "node:fs";
import path from "node:path";
import stubbornFs from "stubborn-fs";
import { codeOf, fileTrouble, InputError } from "../base/errors";
import { forUser } from "./paths";

/** A virus scanner holds each new file for a moment. */
const PATIENCE = { timeout: 3000 };

export function readBytes(file: string): Buffer {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    throw new InputError(`Cannot read ${forUser(file)}: ${fileTrouble(error)}.`);
  }
}

/** Windows will not replace a file that another program has open. */
function isHeld(error: unknown): boolean {
  return process.platform === "win32" && ["EPERM", "EBUSY", "EACCES"].includes(codeOf(error) ?? "");
}

/**
 * Writes the whole file or none of it, so that an interruption or a full disk spoils nothing.
 * The libraries for all of this take a short write for a whole one, or take over Ctrl-C.
 */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.partial`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(draft, content);
    stubbornFs.retry.renameSync(PATIENCE)(draft, file);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    const trouble = isHeld(error)
      ? "it is read-only, or another program such as Excel has it open. Close it there, and try again"
      : fileTrouble(error);
    throw new InputError(`Cannot write ${forUser(file)}: ${trouble}.`);
  }
}
