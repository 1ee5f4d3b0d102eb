import fs from "node:fs";
import { writeWhole } from "../../grader/node/files";

/** Saves the bytes as FILE.1.bak, or under the next number that is free. @returns the copy's path */
export function keepCopy(file: string, bytes: Buffer): string {
  for (let number = 1; ; number++) {
    const backup = `${file}.${number}.bak`;
    if (fs.existsSync(backup)) continue;
    writeWhole(backup, bytes);
    return backup;
  }
}
