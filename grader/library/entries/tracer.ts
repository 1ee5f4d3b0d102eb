// Only a run whose steps are recorded has this entry. It is loaded before any student code.
import { ENTER } from "../../trace/protocol";
import type { TracerSettings } from "../../trace/protocol";
import { noteProxies } from "../../trace/tracer/proxies";
import { entrance, Tracer } from "../../trace/tracer/tracer";

/** trace/recorder.ts adds a call of this to the entry's code. @returns what the entry exports instead */
export function start(
  settings: TracerSettings,
  tell: (json: string) => void,
): Pick<Tracer, "watch"> {
  const tracer = new Tracer(settings, tell);
  tell('["started"]');
  noteProxies(globalThis);
  Object.defineProperty(globalThis, ENTER, { value: entrance(() => tracer) });
  return { watch: (canvas, id) => tracer.watch(canvas, id) };
}
