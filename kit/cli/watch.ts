import { EventEmitter, once } from "node:events";
import path from "node:path";
import { watch } from "chokidar";
import { isClutter, isDocumentName, isSourceName } from "../../grader";

/** Polling sees every editor's way of saving, and works on shared folders too. */
const POLLING = { usePolling: true, interval: 60, binaryInterval: 60, depth: 4 };

/** Calls `onChange` now, and after every save. It ends only if that throws. */
export async function watchForever(
  location: string,
  onChange: () => Promise<void>,
): Promise<never> {
  const saves = new EventEmitter();
  const ignored = (file: string): boolean =>
    isClutter(path.relative(location, file).replaceAll("\\", "/"));
  const watcher = watch(location, { ...POLLING, ignored, ignoreInitial: true });
  watcher.on("all", (_event, file) => {
    if (isSourceName(file) || isDocumentName(file) || path.resolve(file) === location)
      saves.emit("save");
  });
  try {
    await once(watcher, "ready");
    for (;;) {
      const nextSave = once(saves, "save");
      await onChange();
      await nextSave;
    }
  } finally {
    await watcher.close();
  }
}
