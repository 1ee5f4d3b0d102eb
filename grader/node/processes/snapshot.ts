// The compiler's process starts from a snapshot of its memory, made once after each install.
// That saves loading TypeScript and ESLint, and reading the language's libraries.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { cachedFile, cacheFileMadeBy } from "../cache";

const NAME = `compiler-${process.version}-${process.arch}`;

const FOR_SNAPSHOT = [
  // V8 cannot put a compiled regular expression into a snapshot.
  "--regexp-interpret-all",
  // A new seed would mean rebuilding every table, and the watchdog already stops a hand-in that stalls one.
  "--no-rehash-snapshot",
];

/** A snapshot has been tried in vain, so this command does without. */
let hasFailed = false;

/**
 * @param flags Node starts from a snapshot only with the flags that it was made with
 * @returns the flags that start the bundle, from its snapshot if one can be had
 */
export function flagsWithSnapshot(
  bundle: string,
  flags: string[],
  env: NodeJS.ProcessEnv,
): string[] {
  const flagsFor = (file: string): string[] => [...flags, ...FOR_SNAPSHOT, "--snapshot-blob", file];
  const make = (file: string): boolean => {
    const args = [...flagsFor(file), "--build-snapshot", bundle];
    return spawnSync(process.execPath, args, { env, stdio: "ignore" }).status === 0;
  };
  const file = hasFailed ? undefined : (cachedFile(NAME) ?? cacheFileMadeBy(NAME, make));
  hasFailed = file === undefined;
  return file === undefined ? flags : flagsFor(file);
}

/** For when Node has refused it, as it does one from another kind of processor. The next command makes a new one. */
export function discardSnapshot(): void {
  hasFailed = true;
  const file = cachedFile(NAME);
  // A cache that cannot be changed costs only time.
  if (file) fs.rm(file, () => undefined);
}
