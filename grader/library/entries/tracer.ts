// Only a run whose steps are recorded has this entry. It is loaded before any student code.
import { ENTER, NEW_SANDBOX, SETTINGS } from "../../trace/protocol";
import type { TracerSettings } from "../../trace/protocol";
import { describeWith } from "../../trace/tracer/contents";
import { noteProxies } from "../../trace/tracer/proxies";
import { entrance, Tracer } from "../../trace/tracer/tracer";

/** What the sandbox's guests use. */
export interface TracerEntry extends Pick<Tracer, "watch"> {
  describeWith: typeof describeWith;
}

/** trace/recorder.ts adds a call of this to the entry's code. @returns what the entry exports instead */
export function start(tell: (json: string) => string | undefined): TracerEntry {
  const { parse } = JSON;
  let made: Tracer | undefined;
  const tracer = (): Tracer =>
    (made ??= new Tracer(parse(tell(SETTINGS) as string) as TracerSettings, tell));
  tell(NEW_SANDBOX);
  noteProxies(globalThis);
  Object.defineProperty(globalThis, ENTER, { value: entrance(tracer) });
  return { describeWith, watch: (canvas, id) => tracer().watch(canvas, id) };
}
