import fs from "node:fs";
import path from "node:path";
import { decodeText } from "./encoding";
import { fileTrouble, InputError } from "./errors";
import { forUser } from "./paths";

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

/** Writes the whole file or none of it, so that an interruption or a full disk spoils nothing. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.partial`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(draft, content);
    fs.renameSync(draft, file);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw new InputError(`Cannot write ${forUser(file)}: ${fileTrouble(error)}.`);
  }
}
