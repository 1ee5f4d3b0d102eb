import fs from "node:fs";
import path from "node:path";
import { decodeText } from "./encoding";
import { fileTrouble, InputError } from "./errors";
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
