// The game file that `play` was given: the one file that its page may write.
import fs from "node:fs";
import path from "node:path";
import {
  bytesInForm,
  decodeText,
  digest,
  fileTrouble,
  InputError,
  keepCopy,
} from "../../../grader/base";
import { forUser, readBytes, realPath, writeWhole } from "../../../grader/node";
import { workFolder } from "../../common/current-course";
import type { OpenedFile, SaveRequest } from "./bridge";

export function factsOf(file: string): OpenedFile {
  const real = realPath(file);
  return { id: digest(real), isInWork: real.startsWith(realPath(workFolder()) + path.sep) };
}

/** A file is replaced, not written to, so its own permissions would not stop that. */
function refuseReadOnly(file: string): void {
  try {
    fs.accessSync(file, fs.constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot write ${forUser(file)}: ${fileTrouble(error)}.`);
  }
}

/** @returns where it went, as a sentence */
export function saveOpened(file: string, { text, form, expected }: SaveRequest): string {
  const [real, bytes, said] = [
    realPath(file),
    bytesInForm(text, form),
    `Saved as ${forUser(file)}.`,
  ];
  if (!fs.existsSync(real)) {
    writeWhole(real, bytes);
    return said;
  }
  const before = readBytes(real);
  if (before.equals(bytes)) return said;
  refuseReadOnly(real);
  const found = decodeText(before).text;
  const isByHand = found !== text && digest(found) !== expected;
  const disk = {
    kindOf: (name: string): "file" | undefined => (fs.existsSync(name) ? "file" : undefined),
    write: writeWhole,
  };
  const keptAs = isByHand && keepCopy(disk, real, before);
  const { mode } = fs.statSync(real);
  writeWhole(real, bytes);
  fs.chmodSync(real, mode);
  return keptAs
    ? `${said} It had been changed elsewhere, and that version is kept as ${forUser(keptAs)}.`
    : said;
}
