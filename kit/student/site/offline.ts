// Fills the cache that the service worker reads: first with what a lesson needs, and later with the rest of JupyterLab.
import { PageConfig } from "@jupyterlab/coreutils";
import { cacheNameFor, FILE_LIST, isImmutable, SERVICE_WORKER } from "./offline-files";

/** The rest must not hold up the first check, but a student who only reads should get it too. */
const LATEST_MS = 120_000;

const FOR_LATER = /^(build|reading)\/|\/games\.\w+\.zip$/;

const site = PageConfig.getBaseUrl();
let rest: (() => Promise<void>) | undefined;
let isTimeForRest = false;

// A browser lists only the first 250 by default.
performance.setResourceTimingBufferSize(2000);

async function keep(cache: Cache, files: string[]): Promise<void> {
  for (const file of files)
    if (!(await cache.match(file)))
      await cache.add(new Request(file, { cache: isImmutable(file) ? "force-cache" : "no-cache" }));
}

async function keepFirst(): Promise<void> {
  await navigator.serviceWorker.register(site + SERVICE_WORKER);
  const cache = await caches.open(cacheNameFor(site));
  const all = (
    (await (await fetch(site + FILE_LIST, { cache: "no-cache" })).json()) as string[]
  ).map((file) => site + file);
  const used = performance.getEntriesByType("resource").map(({ name }) => name.replace(/\?.*/, ""));
  await keep(
    cache,
    all.filter((file) => used.includes(file) || !FOR_LATER.test(file.slice(site.length))),
  );
  document.body.dataset.offline = "lessons";
  rest = async (): Promise<void> => {
    await keep(cache, all);
    for (const { url } of await cache.keys()) if (!all.includes(url)) await cache.delete(url);
    document.body.dataset.offline = "all";
  };
  if (isTimeForRest) keepTheRest();
}

/** A site that is not served securely, or a device with no room, works online only. */
export async function keepForOffline(): Promise<void> {
  setTimeout(keepTheRest, LATEST_MS);
  await keepFirst().catch(() => undefined);
}

export function keepTheRest(): void {
  isTimeForRest = true;
  rest?.().catch(() => undefined);
  rest = undefined;
}
