// Node's globals, for jsdom. Student code sees none of these.
import { Buffer } from "buffer";

export { Buffer };

/** These two serve only for addresses, which are in UTF-8. */
export class TextEncoder {
  public encode(text: string): Uint8Array {
    return Buffer.from(text);
  }
}

export class TextDecoder {
  public decode(bytes: Uint8Array): string {
    return Buffer.from(bytes).toString();
  }
}

/** Fake timers replace `queueMicrotask`, and Node's own would go on. */
export const process = {
  env: { COLORS: "0" },
  platform: "linux",
  version: "v20.19.0",
  nextTick: (job: () => void): void => void Promise.resolve().then(job),
};

export function btoa(text: string): string {
  if (/[^\0-\xff]/.test(text)) throw new Error("Not Latin-1");
  return Buffer.from(String(text), "latin1").toString("base64");
}

export function atob(text: string): string {
  if (/[^\w+/=\s]|_/.test(text)) throw new Error("Not base64");
  return Buffer.from(String(text), "base64").toString("latin1");
}
