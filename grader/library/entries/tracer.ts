// Only a run whose steps are recorded has this entry. It is loaded before any student code.
import { ENTER, NEW_SANDBOX } from "../../trace/protocol";
import type { TracerSettings } from "../../trace/protocol";
import { describeWith } from "../../trace/tracer/contents";
import { noteProxies } from "../../trace/tracer/proxies";
import { entrance, Tracer } from "../../trace/tracer/tracer";

/** What the sandbox's guests use. */
export interface TracerEntry extends Pick<Tracer, "watch"> {
  describeWith: typeof describeWith;
}

/** trace/recorder.ts adds a call of this to the entry's code. @returns what the entry exports instead */
export function start(settings: TracerSettings, tell: (json: string) => void): TracerEntry {
  const tracer = new Tracer(settings, tell);
  tell(NEW_SANDBOX);
  noteProxies(globalThis);
  Object.defineProperty(globalThis, ENTER, { value: entrance(() => tracer) });
  return { describeWith, watch: (canvas, id) => tracer.watch(canvas, id) };
}
