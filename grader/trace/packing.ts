// A trace as one short text, for a result, a page or a notebook. Steps are so alike that they shrink about thirtyfold.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Trace } from "./trace";

/** No trace of ours unpacks to more. */
const MAX_UNPACKED_BYTES = 16_000_000;

export function packed(trace: Trace): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(trace))), true));
}

export function unpacked(text: string): Trace {
  const out = new Uint8Array(MAX_UNPACKED_BYTES);
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true), { out }))) as Trace;
}
