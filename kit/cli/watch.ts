import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isClutter, isDocumentName, isSourceName } from "../../grader/intake/names";

const POLL_MS = 60;
const MAX_DEPTH = 4;

/** Changes whenever a source does. Polling sees every editor's way of saving, and works on shared folders too. */
function fingerprint(location: string, depth: number = 0): string {
  try {
    const stats = fs.statSync(location);
    if (!stats.isDirectory()) return `${location} ${stats.size} ${stats.mtimeMs}`;
    return fs
      .readdirSync(location, { withFileTypes: true })
      .filter(
        (entry) =>
          !isClutter(entry.name) &&
          (entry.isDirectory()
            ? depth < MAX_DEPTH
            : isSourceName(entry.name) || isDocumentName(entry.name)),
      )
      .map((entry) => fingerprint(path.join(location, entry.name), depth + 1))
      .join("\n");
  } catch {
    return "in the middle of a save";
  }
}

/** Calls `onChange` now, and after every save. It ends only if that throws. */
export async function watchForever(
  location: string,
  onChange: () => Promise<void>,
): Promise<never> {
  for (let seen: string | undefined; ; await sleep(POLL_MS)) {
    const now = fingerprint(location);
    if (now === seen) continue;
    seen = now;
    await onChange();
  }
}
