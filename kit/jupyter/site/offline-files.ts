// What the page, the service worker and the build agree on.

export const SERVICE_WORKER = "service-worker.js";

/** Lists all that is kept for use offline. */
export const FILE_LIST = "files.json";

/** A file whose name has a mark of its content never changes. */
export function isImmutable(path: string): boolean {
  return /[.-][0-9a-f]{7,}\.\w+$/.test(path);
}

/** Two courses on one host keep apart. */
export function cacheNameFor(site: string): string {
  return `bullseye ${site}`;
}
