// Fills the cache that the service worker reads, and says when the whole site is in it.
import { PageConfig } from "@jupyterlab/coreutils";
import { readKeptEncodings } from "./late-encodings";
import { cacheNameFor, FILE_LIST, isImmutable, SERVICE_WORKER } from "./offline-files";

/** The rest must not hold up the first check, but a student who only reads should get it too. */
const LATEST_MS = 15_000;
const RETRY_MS = 30_000;
const AT_ONCE = 4;

const FOR_LATER = /^(build|reading)\/|\/(games|gamePage)\.\w+\.zip$/;
const NOT_YET = "Not yet ready for offline use";

const site = PageConfig.getBaseUrl();

export const offlineNote = Object.assign(document.createElement("span"), {
  className: "offline",
  textContent: NOT_YET,
});

let beginTheRest: () => void;
const timeForTheRest = new Promise<void>((resolve) => (beginTheRest = resolve));

// A browser lists only the first 250 by default.
performance.setResourceTimingBufferSize(2000);

/** @param isRenewing whether what is kept may be of an older version of the site */
async function keep(cache: Cache, file: string, isRenewing: boolean): Promise<void> {
  const isKept = Boolean(await cache.match(file));
  if (isKept && (isImmutable(file) || !isRenewing)) return;
  await cache.add(new Request(file, { cache: isImmutable(file) ? "force-cache" : "no-cache" }));
}

async function keepAll(): Promise<void> {
  await navigator.serviceWorker.register(site + SERVICE_WORKER);
  const cache = await caches.open(cacheNameFor(site));
  const list = await fetch(site + FILE_LIST, { cache: "no-cache" });
  const all = ((await list.json()) as string[]).map((file) => new URL(file, site).href);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const outdated = [...kept].filter((file) => !all.includes(file));
  // Every new version of the site has new files with a mark in their names, and leaves old ones behind.
  const isRenewing = outdated.some(isImmutable);
  const lacking = all.filter((file) => !kept.has(file) || (isRenewing && !isImmutable(file)));

  let done = all.length - lacking.length;
  const keepEach = async (files: string[]): Promise<void> => {
    for (let start = 0; start < files.length; start += AT_ONCE) {
      const some = files.slice(start, start + AT_ONCE);
      await Promise.all(some.map((file) => keep(cache, file, isRenewing)));
      done += some.length;
      const percent = Math.min(99, Math.floor((100 * done) / all.length));
      offlineNote.textContent = `${NOT_YET} (${percent}%)`;
    }
  };
  const used = performance.getEntriesByType("resource").map(({ name }) => name.replace(/\?.*/, ""));
  const isForLater = (file: string): boolean =>
    !used.includes(file) && FOR_LATER.test(file.slice(site.length));
  await keepEach(lacking.filter((file) => !isForLater(file)));
  if (lacking.some(isForLater)) await timeForTheRest;
  await keepEach(lacking.filter(isForLater));
  for (const file of outdated) await cache.delete(file);
  await readKeptEncodings();
  await navigator.serviceWorker.ready;
}

function nextChance(): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, RETRY_MS);
  });
}

export async function keepForOffline(): Promise<void> {
  if (!navigator.serviceWorker || !window.caches) {
    offlineNote.textContent = "Here the course works only online";
    return;
  }
  setTimeout(keepTheRest, LATEST_MS);
  for (;;) {
    try {
      await keepAll();
      break;
    } catch (error) {
      const isFull = (error as Error | null)?.name === "QuotaExceededError";
      offlineNote.textContent = isFull
        ? `${NOT_YET}: the browser has no room`
        : `${NOT_YET}: go online to get the rest`;
      await nextChance();
    }
  }
  offlineNote.textContent = "✓ Ready for offline use";
  document.body.dataset.offline = "all";
}

export function keepTheRest(): void {
  beginTheRest();
}
