// The first release kept no record of the files that it wrote into a students' edition.
import { kitFile } from "../grader/base";

/**
 * @param has whether the folder has a file or folder of this name
 * @returns the file that stands for its .edition.json, if it has that release's framework without its tests and answers
 */
export function firstEditionRecord(has: (name: string) => boolean): string | undefined {
  const isFirst =
    has("bin/bullseye.js") && has("kit/release/edition.ts") && !has("solution") && !has("test");
  return isFirst ? kitFile("migrations/first-edition.json") : undefined;
}
