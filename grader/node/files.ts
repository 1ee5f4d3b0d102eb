import fs from "node:fs";
import path from "node:path";
import stubbornFs from "stubborn-fs";
import { codeOf, fileTrouble, InputError } from "../base/errors";
import { isRunning } from "./parent-process";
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

export function readBytesIfThere(file: string): Buffer | undefined {
  return fs.existsSync(file) ? readBytes(file) : undefined;
}

/** Windows will not replace a file that another program has open. */
function isHeld(error: unknown): boolean {
  return process.platform === "win32" && ["EPERM", "EBUSY", "EACCES"].includes(codeOf(error) ?? "");
}

const tidiedFolders = new Set<string>();

/** Where a file is written before it takes its name. */
export function draftOf(file: string): string {
  return `${file}.bullseye-${process.pid}.partial`;
}

/** Deletes the drafts that killed runs have left. */
function tidy(folder: string): void {
  if (tidiedFolders.has(folder)) return;
  tidiedFolders.add(folder);
  try {
    for (const name of fs.readdirSync(folder)) {
      const [, writer] = /\.bullseye-(\d+)\.partial$/.exec(name) ?? [];
      if (writer && !isRunning(Number(writer))) fs.rmSync(path.join(folder, name));
    }
  } catch {
    // A leftover does no harm.
  }
}

/**
 * Writes the whole file or none of it, so that an interruption or a full disk spoils nothing.
 * The libraries for all of this take a short write for a whole one, or take over Ctrl-C.
 */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = draftOf(file);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    tidy(path.dirname(file));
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
