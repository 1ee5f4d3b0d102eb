import fs from "node:fs";
import path from "node:path";
import { InputError, kitFile, readTexts } from "../../../grader/base";
import { forUser, writeWhole } from "../../../grader/node";

export type NewFiles = Map<string, string | Uint8Array>;

/** The files of the course's template by which `npx jest` and `npx eslint` find the kit. */
export const TOOL_SETTINGS = ["jest.config.js", "eslint.config.js"];

/**
 * A folder of templates/, with its words in capitals filled in.
 * A name begins with "dot-" for a dot, since npm leaves some such files out of a package.
 */
export function filledTemplate(template: string, words: Record<string, string>): NewFiles {
  const blanks = new RegExp(`\\b(${Object.keys(words).join("|")})\\b`, "g");
  const filled = (text: string): string => text.replace(blanks, (blank) => words[blank]);
  const files = readTexts(kitFile(`templates/${template}`));
  return new Map(files.map(({ name, text }) => [filled(name).replace(/^dot-/, "."), filled(text)]));
}

/** Writes all of them, or none if any is there already. */
export function writeNewFiles(folder: string, files: NewFiles): void {
  const places = [...files].map(([name, content]) => ({ file: path.join(folder, name), content }));
  const taken = places.find(({ file }) => fs.existsSync(file));
  if (taken)
    throw new InputError(`${forUser(taken.file)} is there already, so nothing was written.`);
  for (const { file, content } of places) writeWhole(file, content);
}
