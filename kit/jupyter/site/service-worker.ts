// Lets the site open offline. Whatever can change is asked of the network first, so that an update shows at the next load.
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { cacheNameFor, isImmutable } from "./offline-files";

interface WorkerScope {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
}

const PATIENCE_SECONDS = 4;
const worker = self as unknown as WorkerScope;
const { scope } = worker.registration;

function fileOf({ request }: { request: Request }): Promise<string> {
  return Promise.resolve(request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html"));
}

const options = {
  cacheName: cacheNameFor(scope),
  plugins: [{ cacheKeyWillBeUsed: fileOf }],
  matchOptions: { ignoreVary: true },
};
const isOurs = ({ url }: { url: URL }): boolean => url.href.startsWith(scope);

registerRoute((asked) => isOurs(asked) && isImmutable(asked.url.pathname), new CacheFirst(options));
registerRoute(
  isOurs,
  new NetworkFirst({
    ...options,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    fetchOptions: { cache: "no-cache" },
  }),
);

addEventListener("install", () => void worker.skipWaiting());
addEventListener("activate", () => void worker.clients.claim());
